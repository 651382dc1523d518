import { Link } from "@tanstack/react-router";
import { PenLine } from "lucide-react";
import { useTexts } from "#web/i18n/texts.ts";
import { buttonClass } from "#web/ui/button.tsx";

export function NewEntryLink({ label, className }: { label?: string; className?: string }) {
  const { t } = useTexts();
  return (
    <Link to="/journal" search={{ entry: "new" }} className={buttonClass("primary", className)}>
      <PenLine size={18} />
      {label ?? t("journal.newEntry")}
    </Link>
  );
}
