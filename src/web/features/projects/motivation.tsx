import { useTexts } from "#web/i18n/texts.ts";

/** The member's own reason, in their own words. */
export function Motivation({ text }: { text: string | undefined }) {
  const { t } = useTexts();
  return (
    text?.trim() && (
      <p className="line-clamp-4 font-serif text-lg text-soft italic wrap-anywhere">
        {t("projects.quote", { text: text.trim() })}{" "}
      </p>
    )
  );
}
