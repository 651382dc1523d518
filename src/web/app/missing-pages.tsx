import { Link, useLocation } from "@tanstack/react-router";
import { Compass, Hammer } from "lucide-react";
import { toRoutePath } from "#core/access/routes.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { buttonClass } from "#web/ui/button.tsx";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { useDocumentTitle } from "#web/ui/page.tsx";
import { ADMIN_PAGE, FEATURE_PAGES } from "./shell/menu-pages.ts";

function HomeLink() {
  const { t } = useTexts();
  return (
    <Link to="/" className={buttonClass("primary")}>
      {t("shell.goHome")}
    </Link>
  );
}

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
      <HomeLink />
    </EmptyState>
  );
}

/** For a route whose feature this version does not have. */
export function NotYetPage() {
  const { t } = useTexts();
  const path = toRoutePath(useLocation({ select: (location) => location.pathname }));
  const page = [...FEATURE_PAGES, ADMIN_PAGE].find(({ to }) => path?.startsWith(to));
  const title = page ? t(`pages.${page.name}`) : "";
  useDocumentTitle(title);
  return (
    <EmptyState heading="h1" icon={page?.icon ?? Hammer} title={title} text={t("shell.notYet")}>
      <HomeLink />
    </EmptyState>
  );
}
