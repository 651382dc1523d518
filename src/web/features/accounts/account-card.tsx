import { Link } from "@tanstack/react-router";
import { useState } from "react";
import { oneOf } from "#core/records/kind.ts";
import { dayAt } from "#core/time/day.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { callApi } from "#web/store/api.ts";
import { useInstance } from "#web/store/instance.ts";
import { useMember } from "#web/store/member.tsx";
import { Button, buttonClass } from "#web/ui/button.tsx";
import { Card } from "#web/ui/card.tsx";
import { type FactRow, Facts } from "#web/ui/facts.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { useCall } from "#web/ui/use-form.ts";
import { AvatarRow } from "./avatar-row.tsx";
import { ProfileDialog } from "./profile-dialog.tsx";

const REASONS = ["admin", "lifetime", "early", "trial"] as const;

function VerifyNotice() {
  const { t } = useTexts();
  const { account } = useMember();
  const mail = useInstance()?.mail;
  const { run, isBusy, failure } = useCall();
  const [isSent, setSent] = useState(false);
  if (mail === "off") return null;

  async function send() {
    await callApi("/api/auth/send-verification-email", { body: {}, account: account.id });
    setSent(true);
  }
  const action = (
    <Button aria-disabled={isBusy} onClick={() => run(send)}>
      {t("account.resend")}
    </Button>
  );
  return isSent ? (
    <Notice tone="good">
      {t("account.verifySent")} {mail === "terminal" && t("account.mailInTerminal")}
    </Notice>
  ) : (
    <Notice tone={failure ? "error" : "warm"} action={action}>
      {failure ?? t("account.unverified")}
    </Notice>
  );
}

export function AccountCard() {
  const { t, format } = useTexts();
  const { viewer, settings } = useMember();
  const { access } = viewer;
  const [isEditing, setEditing] = useState(false);

  const reason = oneOf(REASONS, access?.reason) ?? "subscription";
  const date =
    access?.until &&
    format.date(dayAt(access.until, { ...settings, dayStartsAt: "00:00" }), { year: true });
  const rows: FactRow[] = [
    [t("account.name"), `${viewer.firstName} ${viewer.lastName}`.trim()],
    [t("account.username"), viewer.username],
    [t("account.email"), viewer.email],
    [t("account.access"), t(`account.reasons.${access ? reason : "none"}`, { date })],
  ];

  return (
    <Card
      title={t("account.title")}
      aside={
        <Button look="quiet" className="-mx-3" onClick={() => setEditing(true)}>
          {t("security.profile.edit")}
        </Button>
      }
      className="space-y-3"
    >
      <AvatarRow />
      <Facts rows={rows} />
      {!viewer.emailVerified && <VerifyNotice />}
      {(!access || access.until !== null) && (
        <Link to="/subscribe" className={buttonClass("secondary", "max-sm:w-full")}>
          {t("pages.subscribe")}
        </Link>
      )}
      {isEditing && <ProfileDialog onClose={() => setEditing(false)} />}
    </Card>
  );
}
