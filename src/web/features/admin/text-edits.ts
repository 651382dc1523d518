import type { TFunction } from "i18next";
import type { TextEdit, Translation } from "#core/admin/content.ts";
import { placeholderProblem } from "#core/content/texts.ts";
import { LANGUAGES } from "#core/settings/language.ts";
import { Observable } from "#web/store/observable.ts";

/** Held until Save Changes, also while another tab of the console is open. */
export const unsavedEdits = new Observable<TextEdit[]>([]);

export function dropEdits(isDropped: (edit: TextEdit) => boolean): void {
  unsavedEdits.set(unsavedEdits.get().filter((edit) => !isDropped(edit)));
}

export function holdEdit(edit: TextEdit, { shown }: Translation): void {
  dropEdits(({ key }) => key === edit.key);
  if (edit.en !== shown.en || edit.is !== shown.is) unsavedEdits.set([...unsavedEdits.get(), edit]);
}

/** The server checks the same. Here it is said while typing. */
export function problemOf(
  t: TFunction,
  edit: TextEdit,
  builtIn: Translation["builtIn"] | undefined,
): string | undefined {
  if (!edit.key.trim() || !edit.en.trim() || !edit.is.trim())
    return t("admin.translations.incomplete");
  const [fault] = LANGUAGES.flatMap(
    (language) => (builtIn && placeholderProblem(builtIn[language], edit[language])) || [],
  );
  return fault && t(`admin.translations.${fault.problem}`, { placeholder: fault.placeholder });
}
