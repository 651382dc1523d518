import { Link, Navigate } from "@tanstack/react-router";
import { useEffect, useState } from "react";
import { useTexts } from "#web/i18n/texts.ts";
import { useOptionalMember } from "#web/store/member.tsx";
import { refreshSession } from "#web/store/session.ts";
import { buttonClass } from "#web/ui/button.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { PanelPage } from "#web/ui/panel-page.tsx";

const SHOWN_MS = 3000;
const PATIENCE_MS = 30_000;

/** Opening this page grants nothing: it waits for the server to confirm. */
export function SuccessPage() {
  const { t } = useTexts();
  const member = useOptionalMember();
  const [waited, setWaited] = useState(0);

  useEffect(() => {
    const timer = setInterval(() => {
      setWaited((before) => before + SHOWN_MS);
      void refreshSession();
    }, SHOWN_MS);
    return () => clearInterval(timer);
  }, []);

  if (member?.viewer.access) {
    return (
      <PanelPage title={t("billing.thanks")} lead={t("billing.granted")}>
        {waited >= SHOWN_MS && <Navigate to="/home" replace />}
      </PanelPage>
    );
  }
  return (
    <PanelPage
      title={t("billing.confirming")}
      lead={t(member ? "billing.confirmingHelp" : "billing.signInToConfirm")}
    >
      {member && waited >= PATIENCE_MS && <Notice tone="warm">{t("billing.slowToConfirm")}</Notice>}
      <Link to={member ? "/subscribe" : "/auth"} className={buttonClass("secondary", "w-full")}>
        {t(member ? "pages.subscribe" : "pages.signIn")}
      </Link>
    </PanelPage>
  );
}
