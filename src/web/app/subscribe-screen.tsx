import { SignOutButton } from "#web/features/accounts/sign-out-button.tsx";
import { SignUpForm } from "#web/features/accounts/sign-up-form.tsx";
import { SubscribePage } from "#web/features/billing/subscribe-page.tsx";
import { useTyped } from "#web/store/use-typed.ts";
import { buttonClass } from "#web/ui/button.tsx";
import { BOX } from "./shell/shared-text.ts";

export function SubscribeScreen() {
  const [waitingText] = useTyped(BOX);
  return (
    <SubscribePage
      waitingText={waitingText}
      signUp={<SignUpForm wantsTrial={false} isForPayment />}
      signOut={<SignOutButton className={buttonClass("quiet")} />}
    />
  );
}
