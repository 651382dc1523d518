import { FRESH_MS } from "#core/accounts/security.ts";
import type { Viewer } from "#core/accounts/viewer.ts";
import { needsSecondFactor } from "#server/platform/http/refusal.ts";
import { type AppContext, viewerOf } from "#server/platform/http/route.ts";
import type { Services } from "#server/platform/services.ts";
import { refusal } from "./refusals.ts";
import { hasSecondFactor } from "./second-factors.ts";

/** The signed-in member, for a change that someone at an unattended device must not make. */
export async function freshViewerOf({ db, now }: Services, context: AppContext): Promise<Viewer> {
  const viewer = viewerOf(context);
  const proof = context.get("proof");
  // Or an admin's password alone would do: it could add a factor of its own.
  if (proof.needsSecondFactor && (await hasSecondFactor(db, viewer.id))) {
    throw needsSecondFactor();
  }
  if (now() - proof.signedInAt > FRESH_MS) throw refusal("sign-in-again");
  return viewer;
}
