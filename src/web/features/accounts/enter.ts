import { WELCOME_CODE } from "#core/billing/codes.ts";
import { ApiError, callApi } from "#web/store/api.ts";
import { firstRun } from "#web/store/first-run.ts";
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

/** Opens the session that has just begun. Who came by the trial's button gets it without a tap. */
export async function openSession(wantsTrial = false, isNew = false): Promise<void> {
  const entered = await fetchSession();
  if (!entered) throw new Error("The browser did not keep the session's cookie");
  if (isNew) firstRun.set({ account: entered.viewer.id, step: "areas" });
  startSession(wantsTrial ? await withTrial(entered) : entered);
}

export async function signInWithPassword(body: object): Promise<"done" | "code"> {
  try {
    await callApi("/api/auth/sign-in/email", { body });
    return "done";
  } catch (error) {
    if (error instanceof ApiError && error.code === "two-factor-required") return "code";
    throw error;
  }
}
