import { Link } from "@tanstack/react-router";
import { Compass } from "lucide-react";
import { useTexts } from "#web/i18n/texts.ts";
import { buttonClass } from "#web/ui/button.tsx";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { useDocumentTitle } from "#web/ui/page.tsx";

export function NotFoundPage() {
  const { t } = useTexts();
  useDocumentTitle(t("shell.notFound"));
  return (
    <EmptyState
      heading="h1"
      icon={Compass}
      title={t("shell.notFound")}
      text={t("shell.notFoundHelp")}
    >
      <Link to="/" className={buttonClass("primary")}>
        {t("shell.goHome")}
      </Link>
    </EmptyState>
  );
}
