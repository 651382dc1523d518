import { Pencil, Plus } from "lucide-react";
import { useState } from "react";
import {
  deleteMessage,
  type ListedMessage,
  listMessages,
  MESSAGE_LENGTH,
  saveMessage,
} from "#core/admin/content.ts";
import { Badge } from "#web/ui/badge.tsx";
import { Card } from "#web/ui/card.tsx";
import { Checkbox, TextField } from "#web/ui/fields.tsx";
import { ActionDialog } from "./action-dialog.tsx";
import { usePost, useRead } from "./calls.ts";
import { DeleteButton } from "./delete-button.tsx";
import { DialogButton } from "./dialog-button.tsx";
import { Loaded, Nothing } from "./loaded.tsx";
import { ActiveBadge } from "./status-badge.tsx";
import { TextAreaField } from "./text-area-field.tsx";
import { useWords } from "./use-words.ts";

function MessageDialog({ message, onClose }: { message?: ListedMessage; onClose: () => void }) {
  const { t } = useWords();
  const post = usePost();
  const [typed, setTyped] = useState(message ?? { title: "", content: "", isActive: true });
  const texts = message ? "editing" : "creating";
  return (
    <ActionDialog
      title={t(`admin.messages.${texts}.title`)}
      confirm={t(`admin.messages.${texts}.confirm`)}
      problem={!(typed.title.trim() && typed.content.trim()) && t("admin.messages.incomplete")}
      run={() => post(saveMessage, typed)}
      done={t(
        message || typed.isActive ? `admin.messages.${texts}.done` : "admin.messages.draftSaved",
      )}
      failed={t(`admin.messages.${texts}.failed`)}
      onClose={onClose}
    >
      <TextField
        data-first-focus
        label={t("admin.messages.heading")}
        maxLength={MESSAGE_LENGTH.title}
        value={typed.title}
        onChange={({ target }) => setTyped({ ...typed, title: target.value })}
      />
      <TextAreaField
        label={t("admin.messages.content")}
        maxLength={MESSAGE_LENGTH.content}
        value={typed.content}
        onChange={(content) => setTyped({ ...typed, content })}
      />
      <Checkbox
        role="switch"
        checked={typed.isActive}
        onChange={({ target }) => setTyped({ ...typed, isActive: target.checked })}
      >
        {t("admin.messages.isActive")}
      </Checkbox>
    </ActionDialog>
  );
}

function Message({ message }: { message: ListedMessage }) {
  const { t, moment } = useWords();
  const post = usePost();
  const { id, title, content, isActive, createdAt } = message;
  return (
    <li className="border-t py-3">
      <div className="-mr-2 mb-1 flex items-center">
        <div className="mr-auto flex min-w-0 flex-wrap items-center gap-x-3">
          <h3 className="text-lg wrap-anywhere">{title}</h3>
          <ActiveBadge isActive={isActive} />
        </div>
        <DialogButton icon={Pencil} label={t("admin.edit")}>
          {(close) => <MessageDialog message={message} onClose={close} />}
        </DialogButton>
        <DeleteButton
          question={t("admin.messages.confirmDelete")}
          run={() => post(deleteMessage, { id })}
          done={t("admin.messages.deleted")}
          failed={t("admin.messages.deleteFailed")}
        />
      </div>
      <p className="whitespace-pre-wrap wrap-anywhere">{content}</p>
      <p className="mt-1 text-sm text-soft">
        {moment(createdAt)}
        {isActive && ` · ${t("admin.messages.willShow")}`}
      </p>
    </li>
  );
}

export function MessagesCard() {
  const { t } = useWords();
  const read = useRead(listMessages, {});
  const countOf = (isActive: boolean) =>
    read.value?.filter((each) => each.isActive === isActive).length ?? 0;
  return (
    <Card title={t("admin.messages.title")}>
      <div className="mb-3 flex flex-wrap items-center gap-2">
        <DialogButton icon={Plus} look="primary" label={t("admin.messages.new")}>
          {(close) => <MessageDialog onClose={close} />}
        </DialogButton>
        <div className="flex gap-2 sm:ml-auto">
          <Badge tone="good">{t("admin.messages.active", { number: countOf(true) })}</Badge>
          <Badge tone="plain">{t("admin.messages.inactive", { number: countOf(false) })}</Badge>
        </div>
      </div>
      <Loaded read={read} failed={t("shell.messagesFailed")}>
        {(messages) =>
          messages.length === 0 ? (
            <Nothing>
              <b className="block text-ink">{t("admin.messages.none")}</b>
              {t("admin.messages.noneHelp")}
            </Nothing>
          ) : (
            <ul>
              {messages.map((message) => (
                <Message key={message.id} message={message} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </Card>
  );
}
