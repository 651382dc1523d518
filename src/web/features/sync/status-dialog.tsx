import { Link } from "@tanstack/react-router";
import { useTexts } from "#web/i18n/texts.ts";
import { useMember } from "#web/store/member.tsx";
import type { SetAside } from "#web/store/unsent.ts";
import { Button, buttonClass } from "#web/ui/button.tsx";
import { Dialog } from "#web/ui/dialog.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { useRecordName } from "#web/ui/use-record-name.ts";
import type { Status } from "./use-status.ts";

const REMEDIES = {
  "signed-out": { to: "/auth", page: "signIn" },
  subscription: { to: "/subscribe", page: "subscribe" },
  quota: { to: "/data-management", page: "data" },
} as const;

function SetAsideItem({ item, onOpen }: { item: SetAside; onOpen: () => void }) {
  const { t } = useTexts();
  const { record, reasons } = item;
  const { title, place } = useRecordName()(record);
  return (
    <li className="flex items-center justify-between gap-3 py-2">
      <div className="min-w-0">
        <p className="truncate font-semibold">{title} </p>
        <p className="text-sm text-soft">
          {t(reasons.includes("too-large") ? "status.tooLarge" : "status.unreadable")}
        </p>
      </div>
      {place && (
        <Link {...place} onClick={onOpen} className={buttonClass("secondary")}>
          {t("common.open")}
        </Link>
      )}
    </li>
  );
}

interface Props {
  title: string;
  status: Status;
  onClose: () => void;
}

export function StatusDialog({ title, status, onClose }: Props) {
  const { t } = useTexts();
  const { account } = useMember();
  const { problems, isOffline, count, setAside, progress } = status;

  return (
    <Dialog title={title} onClose={onClose}>
      {problems.map((problem) => {
        const remedy = Object.entries(REMEDIES).find(([name]) => name === problem)?.[1];
        const action = remedy && (
          <Link to={remedy.to} onClick={onClose} className={buttonClass("primary")}>
            {t(`pages.${remedy.page}`)}
          </Link>
        );
        return (
          <Notice key={problem} tone="warm" action={action}>
            {t(`status.problem.${problem}`)}
          </Notice>
        );
      })}
      {setAside.length > 0 && (
        <ul className="divide-y">
          {setAside.map((item) => (
            <SetAsideItem key={item.record.id} item={item} onOpen={onClose} />
          ))}
        </ul>
      )}
      {isOffline && <p>{t("status.offlineHelp")}</p>}
      {count > 0 && <p className="text-soft">{t("status.waiting", { count })}</p>}
      {progress < 1 && <p className="text-soft">{t("status.fetchingHelp")}</p>}
      {progress === 1 && count === 0 && problems.length === 0 && (
        <p className="text-soft">{t("status.allSent")}</p>
      )}
      {(isOffline || problems.includes("failing")) && (
        <Button onClick={account.sync.ask}>{t("common.tryAgain")}</Button>
      )}
    </Dialog>
  );
}
