import { WELCOME_CODE } from "#core/billing/codes.ts";
import { callApi } from "#web/store/api.ts";
import { fetchSession, type Session, startSession } from "#web/store/session.ts";

async function withTrial(entered: Session): Promise<Session> {
  const { access, trialUsed, id } = entered.viewer;
  if (access || trialUsed) return entered;
  try {
    await callApi("/api/v1/codes/redeem", { body: { code: WELCOME_CODE }, account: id });
    return (await fetchSession()) ?? entered;
  } catch {
    // The member lands on the subscription page, which offers the trial again.
    return entered;
  }
}

/** Signs in or up. Someone who came by the trial's button gets the trial without a second tap. */
export async function enter(
  how: "sign-in" | "sign-up",
  body: object,
  wantsTrial: boolean,
): Promise<void> {
  await callApi(`/api/auth/${how}/email`, { body });
  const entered = await fetchSession();
  if (!entered) throw new Error("The browser did not keep the session's cookie");
  startSession(wantsTrial ? await withTrial(entered) : entered);
}
