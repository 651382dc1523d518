import type { ReactNode } from "react";
import { useTexts } from "#web/i18n/texts.ts";
import { Page } from "#web/ui/page.tsx";
import { CopyCard } from "./copy-card.tsx";
import { TrashCard } from "./trash-card.tsx";

export function DataPage({ children }: { children: ReactNode }) {
  const { t } = useTexts();
  return (
    <Page narrow title={t("pages.data")} lead={t("data.lead")}>
      <CopyCard />
      {children}
      <TrashCard />
    </Page>
  );
}
