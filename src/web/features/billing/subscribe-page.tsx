import type { ReactNode } from "react";
import { useInstance } from "#web/store/instance.ts";
import { useOptionalMember } from "#web/store/member.tsx";
import { MemberOffer } from "./member-offer.tsx";
import { VisitorOffer } from "./visitor-offer.tsx";

export function SubscribePage({ signUp, signOut }: { signUp: ReactNode; signOut: ReactNode }) {
  const trialDays = useInstance()?.welcomeTrialDays ?? null;
  return useOptionalMember() ? (
    <MemberOffer trialDays={trialDays} signOut={signOut} />
  ) : (
    <VisitorOffer trialDays={trialDays} signUp={signUp} />
  );
}
