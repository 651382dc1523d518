import { type SubmitEvent, useState } from "react";
import {
  MAX_TEXT_LENGTH,
  saveTranslations,
  type TextEdit,
  type Translation,
  textKeySchema,
} from "#core/admin/content.ts";
import { LANGUAGES } from "#core/settings/language.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { Button } from "#web/ui/button.tsx";
import { Card } from "#web/ui/card.tsx";
import { TextField } from "#web/ui/fields.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { usePost } from "./calls.ts";
import { ReadOnlyField } from "./read-only-field.tsx";
import { TextAreaField } from "./text-area-field.tsx";
import { holdEdit, problemOf } from "./text-edits.ts";
import { useAction } from "./use-action.ts";

const BLANK = { key: "", en: "", is: "" };

export function AddTranslation({ all }: { all: Translation[] }) {
  const { t } = useTexts();
  const post = usePost();
  const { act } = useAction();
  const [typed, setTyped] = useState(BLANK);
  const [wasTried, setTried] = useState(false);
  const key = textKeySchema.safeParse(typed.key).data;
  const problem =
    problemOf(t, typed, null) ??
    ((!key && t("admin.translations.badKey")) ||
      (all.some((each) => each.key === key) && t("admin.translations.keyExists")));

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    setTried(Boolean(problem));
    if (problem) return;
    const run = () => post(saveTranslations, { edits: [typed] }).then(() => setTyped(BLANK));
    void act({
      run,
      done: t("admin.translations.added"),
      failed: t("admin.translations.addFailed"),
    });
  }

  return (
    <Card title={t("admin.translations.add")} className="space-y-3">
      <form
        noValidate
        onSubmit={submit}
        className="grid items-end gap-3 md:grid-cols-[1fr_1fr_1fr_auto]"
      >
        {(["key", ...LANGUAGES] as const).map((name) => (
          <TextField
            key={name}
            label={t(`admin.translations.${name}`)}
            maxLength={MAX_TEXT_LENGTH}
            value={typed[name]}
            onChange={({ target }) => setTyped({ ...typed, [name]: target.value })}
          />
        ))}
        <Button type="submit">{t("common.add")}</Button>
      </form>
      {wasTried && problem && <Notice tone="error">{problem}</Notice>}
      <p className="text-sm text-soft">{t("admin.translations.addHelp")}</p>
    </Card>
  );
}

export function EditPanel({
  translation,
  held,
}: {
  translation: Translation;
  held: TextEdit | undefined;
}) {
  const { t } = useTexts();
  const { key, shown, builtIn } = translation;
  const edit = held ?? { key, ...shown };
  const problem = problemOf(t, edit, builtIn);
  return (
    <>
      <ReadOnlyField label={t("admin.translations.key")} value={key} />
      {LANGUAGES.map((language) => (
        <div key={language}>
          <TextAreaField
            label={t(`admin.translations.${language}`)}
            maxLength={MAX_TEXT_LENGTH}
            value={edit[language]}
            onChange={(text) => holdEdit({ ...edit, [language]: text }, translation)}
          />
          {builtIn && builtIn[language] !== edit[language] && (
            <p className="mt-1 text-sm text-soft">
              {t("admin.translations.builtIn", { text: builtIn[language] })}
            </p>
          )}
        </div>
      ))}
      {problem && <Notice tone="error">{problem}</Notice>}
    </>
  );
}
