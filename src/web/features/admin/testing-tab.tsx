import { type ReactNode, useState } from "react";
import {
  checkStatus,
  linkSubscription,
  lookUpSubscription,
  testWebhook,
} from "#core/admin/billing.ts";
import { Button } from "#web/ui/button.tsx";
import { Card } from "#web/ui/card.tsx";
import { type FactRow, Facts } from "#web/ui/facts.tsx";
import { TextField } from "#web/ui/fields.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { useCall } from "#web/ui/use-form.ts";
import { usePost } from "./calls.ts";
import { useStatusWords } from "./status-badge.tsx";
import { failing } from "./use-action.ts";
import { useWords } from "./use-words.ts";

interface Result {
  isGood: boolean;
  text: string;
  rows?: FactRow[];
}

interface ToolProps {
  name: "webhook" | "status" | "link" | "lookup";
  run: () => Promise<Result>;
  isDisabled?: boolean;
  children?: ReactNode;
}

function Tool({ name, run, isDisabled, children }: ToolProps) {
  const { t } = useWords();
  const call = useCall(failing(t(`admin.testing.${name}.failed`)));
  const [result, setResult] = useState<Result>();

  async function start(): Promise<void> {
    setResult(undefined);
    setResult(await run());
  }
  return (
    <Card title={t(`admin.testing.${name}.title`)} className="space-y-3">
      <p className="text-soft">{t(`admin.testing.${name}.help`)}</p>
      {children}
      <Button disabled={isDisabled} aria-disabled={call.isBusy} onClick={() => call.run(start)}>
        {call.isBusy
          ? t(name === "link" ? "admin.testing.linking" : "common.working")
          : t(`admin.testing.${name}.start`)}
      </Button>
      {call.failure && <Notice tone="error">{call.failure}</Notice>}
      {result && <Notice tone={result.isGood ? "good" : "warm"}>{result.text}</Notice>}
      {result?.rows && <Facts rows={result.rows} />}
    </Card>
  );
}

export function TestingTab() {
  const { t, date, money, plan } = useWords();
  const statusOf = useStatusWords();
  const post = usePost();
  const [subscriptionId, setSubscriptionId] = useState("");
  const [emails, setEmails] = useState({ link: "", lookup: "" });
  const yesOrNo = (isSo: boolean) => t(isSo ? "admin.yes" : "admin.no");
  const emailOf = (tool: keyof typeof emails) => ({ email: emails[tool].trim() || undefined });

  async function sendWebhook(): Promise<Result> {
    const { eventId, status, isStored, isForgeryRefused } = await post(testWebhook, {});
    const isGood = status === 200 && isStored && isForgeryRefused;
    return {
      isGood,
      text: isGood
        ? t("admin.testing.webhookStored")
        : t("admin.testing.webhookFailed", { status }),
      rows: [
        [t("admin.testing.event"), eventId],
        [t("admin.testing.forgeryRefused"), yesOrNo(isForgeryRefused)],
      ],
    };
  }

  async function readStatus(): Promise<Result> {
    const status = await post(checkStatus, {});
    const flags = ["hasActiveSubscription", "isAdmin", "isEarlyUser", "hasLifetimeAccess"] as const;
    const rows: FactRow[] = [
      [t("admin.billing.subscriptionId"), status.subscription],
      ...flags.map((flag): FactRow => [t(`admin.testing.${flag}`), yesOrNo(status[flag])]),
      ...status.plans.map((price): FactRow => [plan(price.plan), money(price)]),
      [t("admin.support.codes"), status.userCoupons.join(", ")],
    ];
    return { isGood: true, text: t("admin.testing.checked"), rows };
  }

  async function link(): Promise<Result> {
    if (!linkSubscription.input.safeParse({ subscriptionId }).success)
      return { isGood: false, text: t("admin.testing.badId") };
    await post(linkSubscription, { subscriptionId, ...emailOf("link") });
    return { isGood: true, text: t("admin.testing.linked") };
  }

  async function lookUp(): Promise<Result> {
    const { subscription } = await post(lookUpSubscription, emailOf("lookup"));
    if (!subscription) return { isGood: false, text: t("admin.testing.notFound") };
    const rows: FactRow[] = [
      [t("admin.billing.subscriptionId"), subscription.id],
      [t("admin.billing.plan"), `${plan(subscription.plan)}, ${money(subscription)}`],
      [t("admin.status"), statusOf(subscription.status, subscription.scheduledAction)],
      [t("admin.endDate"), date(subscription.endsAt)],
    ];
    return { isGood: true, text: t("admin.testing.found"), rows };
  }

  const emailField = (tool: keyof typeof emails) => (
    <TextField
      type="email"
      autoComplete="off"
      label={t("admin.roles.userEmail")}
      hint={t("admin.testing.emailHint")}
      value={emails[tool]}
      onChange={({ target }) => setEmails({ ...emails, [tool]: target.value })}
    />
  );
  return (
    <>
      <p className="text-soft">{t("admin.testing.instructions")}</p>
      <div className="grid gap-4 md:grid-cols-2">
        <Tool name="webhook" run={sendWebhook} />
        <Tool name="status" run={readStatus} />
        <Tool name="link" run={link} isDisabled={!subscriptionId.trim()}>
          <TextField
            autoComplete="off"
            label={t("admin.testing.subscriptionId")}
            value={subscriptionId}
            onChange={({ target }) => setSubscriptionId(target.value)}
          />
          {emailField("link")}
        </Tool>
        <Tool name="lookup" run={lookUp}>
          {emailField("lookup")}
        </Tool>
      </div>
    </>
  );
}
