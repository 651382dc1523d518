import { Link } from "@tanstack/react-router";
import { useEffect } from "react";
import { SignInAgainDialog, useSensitiveCall } from "#web/features/accounts/sensitive.tsx";
import { changes, Sender } from "#web/features/admin/calls.ts";
import { Console } from "#web/features/admin/console.tsx";
import { refreshPublished } from "#web/features/published/follow-published.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useMember } from "#web/store/member.tsx";
import { useObservable } from "#web/store/observable.ts";
import { session } from "#web/store/session.ts";
import { buttonClass } from "#web/ui/button.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { Page } from "#web/ui/page.tsx";

export function AdminScreen() {
  const { t } = useTexts();
  const { email } = useMember().viewer;
  const send = useSensitiveCall();
  const isClosed = useObservable(session)?.proof?.needsSecondFactor;
  // An admin sees what they publish as a member would, without a reload.
  useEffect(() => changes.subscribe(() => void refreshPublished()), []);

  const toSecurity = (
    <Link to="/settings" search={{ security: "1" }} className={buttonClass("secondary")}>
      {t("admin.openSecurity")}
    </Link>
  );
  return (
    <Page title={t("admin.title")} lead={t("admin.welcome", { email })}>
      {isClosed ? (
        <Notice tone="warm" action={toSecurity}>
          {t("admin.needsSecondFactor")}
        </Notice>
      ) : (
        <Sender value={send}>
          <Console />
        </Sender>
      )}
      <SignInAgainDialog />
    </Page>
  );
}
