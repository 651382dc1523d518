import { Link, Navigate } from "@tanstack/react-router";
import { useEffect, useEffectEvent, useState } from "react";
import { PLAN_ANCHOR } from "#core/billing/plans.ts";
import { overviewSchema } from "#core/billing/protocol.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useMember, useOptionalMember } from "#web/store/member.tsx";
import { refreshSession } from "#web/store/session.ts";
import { buttonClass } from "#web/ui/button.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { PanelPage } from "#web/ui/panel-page.tsx";
import { useQuery } from "#web/ui/use-query.ts";
import { usePost } from "./calls.ts";
import { useOverview } from "./use-fetched.ts";

const SHOWN_MS = 3000;
const PATIENCE_MS = 30_000;
/** When the server is told to ask Paddle itself, in case the webhook is slow or lost. */
const ASKS_AT_MS = [6000, 15_000, 30_000, 60_000, 120_000];

function Confirmation() {
  const { t } = useTexts();
  const { viewer } = useMember();
  // Kept, since the query is gone while the next screen loads.
  const [forMethod] = useState(useQuery().purpose === "method");
  const [overview, post] = [useOverview(), usePost()];
  const [waited, setWaited] = useState(0);

  const look = useEffectEvent(async (asks: boolean) => {
    if (asks) await post("refresh", overviewSchema).catch(() => undefined);
    await refreshSession();
    await overview.reload();
  });
  useEffect(() => {
    let total = 0;
    const timer = setInterval(() => {
      total += SHOWN_MS;
      setWaited(total);
      void look(ASKS_AT_MS.includes(total));
    }, SHOWN_MS);
    return () => clearInterval(timer);
  }, []);

  // Access alone would not do, since a trial or an unpaid renewal gives that too.
  const isSettled =
    overview.value?.subscription?.status !== "past_due" &&
    (forMethod ? overview.value : overview.value?.awaitsPayment === false);
  if (viewer.access && isSettled) {
    return (
      <PanelPage
        title={t("billing.thanks")}
        lead={t(forMethod ? "billing.methodChanged" : "billing.granted")}
      >
        {waited >= SHOWN_MS && (
          <Navigate
            to={forMethod ? "/settings" : "/home"}
            hash={forMethod ? PLAN_ANCHOR : undefined}
            replace
          />
        )}
      </PanelPage>
    );
  }
  return (
    <PanelPage title={t("billing.confirming")} lead={t("billing.confirmingHelp")}>
      {waited >= PATIENCE_MS && <Notice tone="warm">{t("billing.slowToConfirm")}</Notice>}
      <Link to="/settings" className={buttonClass("secondary", "w-full")}>
        {t("pages.settings")}
      </Link>
    </PanelPage>
  );
}

/** Opening this page grants nothing: it waits for the server to confirm. */
export function SuccessPage() {
  const { t } = useTexts();
  if (useOptionalMember()) return <Confirmation />;
  return (
    <PanelPage title={t("billing.confirming")} lead={t("billing.signInToConfirm")}>
      <Link to="/auth" className={buttonClass("secondary", "w-full")}>
        {t("pages.signIn")}
      </Link>
    </PanelPage>
  );
}
