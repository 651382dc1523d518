import { Link } from "@tanstack/react-router";
import { useTexts } from "#web/i18n/texts.ts";
import { useObservable } from "#web/store/observable.ts";
import { session } from "#web/store/session.ts";
import { BackLink } from "#web/ui/back-link.tsx";
import { Button, buttonClass } from "#web/ui/button.tsx";
import { Loader } from "#web/ui/loader.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { Page } from "#web/ui/page.tsx";
import { AdminNotice } from "./admin-notice.tsx";
import { DevicesCard } from "./devices-card.tsx";
import { LockCard } from "./lock-card.tsx";
import { PasskeysCard } from "./passkeys-card.tsx";
import { SignInAgainDialog } from "./sensitive.tsx";
import { SignInCard } from "./sign-in-card.tsx";
import { TwoFactorCard } from "./two-factor-card.tsx";
import { useSecurity } from "./use-security.ts";

/** `/settings?security=1`. The lock is first, since it alone needs no connection. */
export function SecurityPage() {
  const { t } = useTexts();
  const { security, failure, retry } = useSecurity();
  const mend = useObservable(session)?.expired ? (
    <Link to="/auth" className={buttonClass("secondary")}>
      {t("pages.signIn")}
    </Link>
  ) : (
    <Button onClick={retry}>{t("common.tryAgain")}</Button>
  );

  return (
    <Page
      narrow
      title={t("security.title")}
      back={<BackLink to="/settings" label={t("pages.settings")} />}
    >
      <LockCard />
      {failure && (
        <Notice tone="warm" action={mend}>
          {failure}
        </Notice>
      )}
      {security && (
        <>
          <AdminNotice security={security} />
          <SignInCard security={security} />
          <TwoFactorCard security={security} />
          <PasskeysCard passkeys={security.passkeys} />
          <DevicesCard devices={security.devices} />
        </>
      )}
      {!security && !failure && <Loader />}
      <SignInAgainDialog />
    </Page>
  );
}
