import { useState } from "react";
import type { Security } from "#core/accounts/security.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useObservable } from "#web/store/observable.ts";
import { session } from "#web/store/session.ts";
import { Button } from "#web/ui/button.tsx";
import { Dialog } from "#web/ui/dialog.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { SignInForm } from "./sign-in-form.tsx";

/** Tells an admin what is missing before the admin routes open. */
export function AdminNotice({ security }: { security: Security }) {
  const { t } = useTexts();
  const [isSigningIn, setSigningIn] = useState(false);
  if (!useObservable(session)?.proof?.needsSecondFactor) return null;
  if (!security.twoFactor && security.passkeys.length === 0) {
    return <Notice tone="warm">{t("security.adminNeedsFactor")}</Notice>;
  }

  const close = () => setSigningIn(false);
  return (
    <>
      <Notice
        tone="warm"
        action={<Button onClick={() => setSigningIn(true)}>{t("pages.signIn")}</Button>}
      >
        {t("errors.second-factor-needed")}
      </Notice>
      {isSigningIn && (
        <Dialog title={t("security.again.title")} onClose={close}>
          <SignInForm onSignedIn={close} />
        </Dialog>
      )}
    </>
  );
}
