import { toLanguage } from "#core/settings/language.ts";
import type { Services } from "#server/platform/services.ts";
import { type Change, changeMail } from "./mail-texts.ts";

interface Addressee {
  id: string;
  email: string;
  emailVerified: boolean;
  language?: unknown;
}

/** So that a member notices a change that was not theirs. An unverified address may be anyone's. */
export async function tellMember(
  { sendMail, origin }: Pick<Services, "sendMail" | "origin">,
  { id, email, emailVerified, language }: Addressee,
  change: Change,
): Promise<void> {
  if (!emailVerified) return;
  await sendMail({ userId: id, to: email, ...changeMail(toLanguage(language), change, origin) });
}
