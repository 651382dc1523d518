import { Moon, Sun } from "lucide-react";
import { chosenLanguage, useTexts } from "#web/i18n/texts.ts";
import { useObservable } from "#web/store/observable.ts";
import { ICON_BUTTON, IconButton } from "#web/ui/button.tsx";
import { chosenTheme, isDark } from "#web/ui/theme.ts";

const OTHER_LANGUAGE = {
  en: { language: "is", short: "ÍS", name: "Íslenska" },
  is: { language: "en", short: "EN", name: "English" },
} as const;

export function Toggles() {
  const { t, language } = useTexts();
  const other = OTHER_LANGUAGE[language];
  const dark = useObservable(isDark);
  return (
    <>
      <button
        type="button"
        lang={other.language}
        aria-label={`${other.short}, ${other.name}`}
        title={other.name}
        onClick={() => chosenLanguage.set(other.language)}
        className={ICON_BUTTON}
      >
        {other.short}
      </button>
      <IconButton
        icon={dark ? Sun : Moon}
        label={t(dark ? "shell.useLight" : "shell.useDark")}
        onClick={() => chosenTheme.set(dark ? "light" : "dark")}
      />
    </>
  );
}
