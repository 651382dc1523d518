import { useTexts } from "#web/i18n/texts.ts";
import { useObservable } from "#web/store/observable.ts";
import { Checkbox } from "#web/ui/fields.tsx";
import { showsBackgrounds } from "./follow-published.ts";

export function BackgroundsSwitch() {
  const { t } = useTexts();
  return (
    <div className="mt-3 border-t pt-2">
      <Checkbox
        role="switch"
        checked={useObservable(showsBackgrounds) ?? true}
        hint={t("settings.backgroundsHint")}
        onChange={({ target }) => showsBackgrounds.set(target.checked)}
      >
        {t("settings.backgrounds")}
      </Checkbox>
    </div>
  );
}
