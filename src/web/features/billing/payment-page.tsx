import type { Paddle } from "@paddle/paddle-js";
import { Link } from "@tanstack/react-router";
import { useEffect, useState } from "react";
import { type Offer, transactionSchema } from "#core/billing/protocol.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { Button, buttonClass } from "#web/ui/button.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { PanelPage } from "#web/ui/panel-page.tsx";
import { useQuery } from "#web/ui/use-query.ts";
import { loadPaddle } from "./load-paddle.ts";
import { OfferNotice, RetryNotice } from "./notices.tsx";
import { useOffer } from "./use-fetched.ts";

type Stage = "opening" | "open" | "closed" | "declined" | "failed" | "unloaded";

const STAGES = new Map<string, Stage>([
  ["checkout.loaded", "open"],
  ["checkout.payment.failed", "declined"],
  ["checkout.error", "failed"],
  ["checkout.closed", "closed"],
]);

const TONES = {
  opening: "good",
  open: "good",
  closed: "warm",
  declined: "error",
  failed: "error",
} as const;

interface Props {
  settings: NonNullable<Offer["checkout"]>;
  transactionId: string;
  forMethod: boolean;
}

function Checkout({ settings, transactionId, forMethod }: Props) {
  const { t } = useTexts();
  const [stage, setStage] = useState<Stage>("opening");
  const [paddle, setPaddle] = useState<Paddle>();

  useEffect(() => {
    function onEvent(name: string): void {
      // This event proves nothing. The next page waits for the server.
      if (name === "checkout.completed") {
        location.replace(`/subscription-success${forMethod ? "?purpose=method" : ""}`);
      }
      const next = STAGES.get(name);
      // Closing after a failure leaves the failure on show.
      setStage((last) =>
        next === "closed" && ["declined", "failed"].includes(last) ? last : (next ?? last),
      );
    }
    loadPaddle(settings, onEvent).then(setPaddle, () => setStage("unloaded"));
  }, [settings, forMethod]);

  if (stage === "unloaded") {
    return <RetryNotice text={t("billing.checkout.unloaded")} onRetry={() => location.reload()} />;
  }
  return (
    <>
      <Notice tone={TONES[stage]}>{t(`billing.checkout.${stage}`)}</Notice>
      {paddle && stage !== "opening" && stage !== "open" && (
        <Button
          look="primary"
          className="w-full"
          onClick={() => paddle.Checkout.open({ transactionId })}
        >
          {t("billing.checkout.reopen")}
        </Button>
      )}
    </>
  );
}

/** Paddle's own mails lead here too, so it asks for no sign-in and keeps its query. */
export function PaymentPage() {
  const { t } = useTexts();
  const { _ptxn, purpose } = useQuery();
  const offer = useOffer();
  const settings = offer.value?.checkout;
  const order = transactionSchema.safeParse({ transactionId: _ptxn }).data;
  const forMethod = purpose === "method";

  return (
    <PanelPage title={t("billing.paymentTitle")}>
      {settings && order && <Checkout settings={settings} forMethod={forMethod} {...order} />}
      {settings && !order && <p className="text-soft">{t("billing.checkout.missing")}</p>}
      <OfferNotice offer={offer} />
      <Link
        to={forMethod ? "/settings" : "/subscribe"}
        className={buttonClass("secondary", "w-full")}
      >
        {t(
          forMethod
            ? "pages.settings"
            : settings === null
              ? "billing.useCode"
              : "billing.backToPlans",
        )}
      </Link>
    </PanelPage>
  );
}
