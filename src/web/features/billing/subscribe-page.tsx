import type { ReactNode } from "react";
import { useInstance } from "#web/store/instance.ts";
import { useOptionalMember } from "#web/store/member.tsx";
import { MemberOffer } from "./member-offer.tsx";
import { VisitorOffer } from "./visitor-offer.tsx";

interface Props {
  signUp: ReactNode;
  signOut: ReactNode;
  /** What was shared or typed into the box, and is not added yet. */
  waitingText: string;
}

export function SubscribePage({ signUp, signOut, waitingText }: Props) {
  const trialDays = useInstance()?.welcomeTrialDays ?? null;
  return useOptionalMember() ? (
    <MemberOffer trialDays={trialDays} signOut={signOut} waitingText={waitingText} />
  ) : (
    <VisitorOffer trialDays={trialDays} signUp={signUp} />
  );
}
