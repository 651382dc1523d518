import { LoaderCircle } from "lucide-react";
import { useTexts } from "#web/i18n/texts.ts";

export function Loader() {
  const { t } = useTexts();
  return (
    <div role="status" className="flex animate-late justify-center py-24 text-accent">
      <LoaderCircle size={32} className="motion-safe:animate-spin" />
      <span className="sr-only">{t("common.loading")}</span>
    </div>
  );
}
