import type { ComponentProps } from "react";
import { useTexts } from "#web/i18n/texts.ts";
import { BackLink } from "#web/ui/back-link.tsx";
import { Page } from "#web/ui/page.tsx";

/** A screen that stands in for the journal's list. */
export function ViewFrame(props: ComponentProps<typeof Page>) {
  const { t } = useTexts();
  const back = <BackLink to="/journal" label={t("pages.journal")} />;
  return <Page narrow back={back} {...props} />;
}
