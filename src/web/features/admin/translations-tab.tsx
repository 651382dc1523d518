import { useBlocker } from "@tanstack/react-router";
import { useState } from "react";
import { listTranslations, saveTranslations, type Translation } from "#core/admin/content.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useObservable } from "#web/store/observable.ts";
import { Button } from "#web/ui/button.tsx";
import { Card } from "#web/ui/card.tsx";
import { Dialog } from "#web/ui/dialog.tsx";
import { showToast } from "#web/ui/toasts.ts";
import { useIsPhone } from "#web/ui/use-is-phone.ts";
import { usePost, useRead } from "./calls.ts";
import { Loaded, Nothing } from "./loaded.tsx";
import { dropEdits, problemOf, unsavedEdits } from "./text-edits.ts";
import { AddTranslation, EditPanel } from "./translation-forms.tsx";
import { TranslationList } from "./translation-list.tsx";
import { useAction } from "./use-action.ts";

function Translations({ all }: { all: Translation[] }) {
  const { t } = useTexts();
  const post = usePost();
  const { act, isBusy } = useAction();
  const isPhone = useIsPhone();
  const edits = useObservable(unsavedEdits);
  const [chosenKey, choose] = useState<string>();
  const translationOf = (key: string | undefined) => all.find((each) => each.key === key);
  const chosen = translationOf(chosenKey);
  useBlocker({ shouldBlockFn: () => false, enableBeforeUnload: edits.length > 0 });

  function save(): void {
    for (const edit of edits) {
      const problem = problemOf(t, edit, translationOf(edit.key)?.builtIn);
      if (!problem) continue;
      choose(edit.key);
      showToast({ text: t("admin.translations.saveFailed"), detail: problem, durationMs: 8000 });
      return;
    }
    const run = () =>
      post(saveTranslations, { edits }).then(() => dropEdits((edit) => edits.includes(edit)));
    void act({
      run,
      done: t("admin.translations.saved"),
      failed: t("admin.translations.saveFailed"),
    });
  }

  const panel = chosen && (
    <EditPanel translation={chosen} held={edits.find(({ key }) => key === chosenKey)} />
  );
  const close = () => choose(undefined);
  const saveButton = (
    <Button
      look="primary"
      className="my-1"
      disabled={edits.length === 0}
      aria-disabled={isBusy}
      onClick={save}
    >
      {t(isBusy ? "admin.saving" : "admin.save")}
    </Button>
  );
  return (
    <>
      <Card title={t("admin.translations.title")} aside={saveButton}>
        <div className="grid items-start gap-6 sm:grid-cols-2">
          <TranslationList all={all} edits={edits} chosenKey={chosenKey} onChoose={choose} />
          {!isPhone && (
            <section aria-label={t("admin.translations.edit")} className="sticky top-4 space-y-3">
              {panel ?? <Nothing>{t("admin.translations.choose")}</Nothing>}
            </section>
          )}
        </div>
      </Card>
      {isPhone && panel && (
        <Dialog title={t("admin.translations.edit")} onClose={close}>
          {panel}
          <Button className="w-full" onClick={close}>
            {t("common.done")}
          </Button>
        </Dialog>
      )}
      <AddTranslation all={all} />
    </>
  );
}

export function TranslationsTab() {
  const { t } = useTexts();
  return (
    <Loaded read={useRead(listTranslations, {})} failed={t("admin.translations.failed")}>
      {(all) => <Translations all={all} />}
    </Loaded>
  );
}
