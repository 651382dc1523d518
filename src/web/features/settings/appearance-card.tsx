import type { ReactNode } from "react";
import { LANGUAGES } from "#core/settings/language.ts";
import { chosenLanguage, useTexts } from "#web/i18n/texts.ts";
import { useObservable } from "#web/store/observable.ts";
import { Card } from "#web/ui/card.tsx";
import { Choice } from "#web/ui/choice.tsx";
import { SettingRow } from "#web/ui/setting-row.tsx";
import { chosenTheme, THEMES } from "#web/ui/theme.ts";

const LANGUAGE_NAMES = { en: "English", is: "Íslenska" };

export function AppearanceCard({ children }: { children: ReactNode }) {
  const { t } = useTexts();
  return (
    <Card title={t("settings.appearance")}>
      <SettingRow label={t("settings.language")}>
        <Choice
          label={t("settings.language")}
          options={LANGUAGES}
          labelOf={(language) => LANGUAGE_NAMES[language]}
          value={useObservable(chosenLanguage) ?? "en"}
          onChange={(language) => chosenLanguage.set(language)}
        />
      </SettingRow>
      <SettingRow label={t("settings.theme")}>
        <Choice
          label={t("settings.theme")}
          options={THEMES}
          labelOf={(theme) => t(`settings.themes.${theme}`)}
          value={useObservable(chosenTheme) ?? "system"}
          onChange={(theme) => chosenTheme.set(theme)}
        />
      </SettingRow>
      {children}
    </Card>
  );
}
