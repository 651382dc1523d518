import { Trash2 } from "lucide-react";
import { useMemo, useState } from "react";
import { deleteTranslation, type TextEdit, type Translation } from "#core/admin/content.ts";
import { PAGE_SIZE } from "#core/admin/endpoint.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { Badge } from "#web/ui/badge.tsx";
import { Button, IconButton } from "#web/ui/button.tsx";
import { Checkbox, CONTROL } from "#web/ui/fields.tsx";
import { usePost } from "./calls.ts";
import { Nothing } from "./loaded.tsx";
import { lastPageOf, Pager } from "./pager.tsx";
import { Id } from "./table.tsx";
import { dropEdits } from "./text-edits.ts";
import { useAction } from "./use-action.ts";

interface Props {
  all: Translation[];
  edits: TextEdit[];
  chosenKey: string | undefined;
  onChoose: (key: string) => void;
}

const { compare } = new Intl.Collator("en", { ignorePunctuation: true });

export function TranslationList({ all, edits, chosenKey, onChoose }: Props) {
  const { t } = useTexts();
  const post = usePost();
  const { act } = useAction();
  const [typed, setTyped] = useState("");
  const [asked, ask] = useState({ search: "", onlyChanged: false, page: 1 });
  const sorted = useMemo(
    () => all.toSorted((one, other) => compare(one.shown.en, other.shown.en)),
    [all],
  );
  const isHeld = (key: string) => edits.some((edit) => edit.key === key);
  const found = sorted
    .filter(({ key, isEdited }) => !asked.onlyChanged || isEdited || isHeld(key))
    .filter(({ key, shown }) =>
      [key, shown.en, shown.is].some((text) => text.toLowerCase().includes(asked.search)),
    );
  const page = Math.min(asked.page, lastPageOf(found.length));

  function search(text: string): void {
    setTyped(text);
    ask({ ...asked, search: text.trim().toLowerCase(), page: 1 });
  }

  function remove(key: string) {
    const run = () =>
      post(deleteTranslation, { key }).then(() => dropEdits((edit) => edit.key === key));
    return act({
      run,
      done: t("admin.translations.deleted"),
      failed: t("admin.translations.deleteFailed"),
    });
  }

  return (
    <div className="min-w-0">
      <form
        className="flex flex-wrap gap-2"
        onSubmit={(event) => {
          event.preventDefault();
          search(typed);
        }}
      >
        <input
          type="search"
          aria-label={t("admin.translations.searchHint")}
          placeholder={t("admin.translations.searchHint")}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          className={`${CONTROL} flex-1 basis-full lg:basis-44`}
        />
        <Button type="submit">{t("admin.translations.search")}</Button>
        <Button look="quiet" onClick={() => search("")}>
          {t("admin.translations.clear")}
        </Button>
      </form>
      <Checkbox
        checked={asked.onlyChanged}
        onChange={({ target }) => ask({ ...asked, onlyChanged: target.checked })}
      >
        {t("admin.translations.onlyChanged")}
      </Checkbox>
      <ul aria-label={t("admin.tabs.translations")}>
        {found.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map(({ key, shown, isEdited }) => (
          <li key={key} className="flex items-center border-t">
            <button
              type="button"
              aria-pressed={key === chosenKey}
              onClick={() => onChoose(key)}
              className="min-w-0 flex-1 rounded-control p-2 text-left text-sm hover:bg-page aria-pressed:bg-tint"
            >
              <span className="block truncate font-semibold">{shown.en}</span>
              <span className="block truncate">{shown.is}</span>
              <Id>{key}</Id>
            </button>
            {isHeld(key) && <Badge tone="warm">{t("admin.translations.unsaved")}</Badge>}
            {isEdited && (
              <IconButton icon={Trash2} label={t("admin.delete")} onClick={() => remove(key)} />
            )}
          </li>
        ))}
      </ul>
      {found.length === 0 ? (
        <Nothing>{t("admin.translations.none")}</Nothing>
      ) : (
        <Pager
          page={page}
          total={found.length}
          onChange={(next) => ask({ ...asked, page: next })}
        />
      )}
    </div>
  );
}
