import { SignOutButton } from "#web/features/accounts/sign-out-button.tsx";
import { SignUpForm } from "#web/features/accounts/sign-up-form.tsx";
import { SubscribePage } from "#web/features/billing/subscribe-page.tsx";
import { buttonClass } from "#web/ui/button.tsx";

export function SubscribeScreen() {
  return (
    <SubscribePage
      signUp={<SignUpForm wantsTrial={false} />}
      signOut={<SignOutButton className={buttonClass("quiet")} />}
    />
  );
}
