import type { ReactNode } from "react";
import { useTexts } from "#web/i18n/texts.ts";
import { Page } from "#web/ui/page.tsx";
import { ExportCard } from "./export-card.tsx";
import { StoredCard } from "./stored-card.tsx";
import { TrashCard } from "./trash-card.tsx";

interface Props {
  children: ReactNode;
  /** Comes last, below the trash. */
  footer?: ReactNode;
}

export function DataPage({ children, footer }: Props) {
  const { t } = useTexts();
  return (
    <Page narrow title={t("pages.data")} lead={t("data.lead")}>
      <StoredCard />
      <ExportCard />
      {children}
      <TrashCard />
      {footer}
    </Page>
  );
}
