import { eq } from "drizzle-orm";
import { normaliseCode } from "#core/billing/codes.ts";
import type { NewCode } from "#core/billing/new-code.ts";
import { cleanText } from "#core/records/clean-text.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import type { Services } from "#server/platform/services.ts";
import type { PaddleAdapter } from "./paddle/adapter.ts";
import { codeExists, refusal } from "./refusals.ts";
import { codes } from "./tables.ts";

function describe(code: NewCode): string {
  if (code.type === "trial") return `${code.trialDays}-day free trial`;
  return code.type === "discount" ? `${code.percentage}% discount` : "Free lifetime access";
}

/** A discount goes to Paddle first, so that there is never a code that checkout would not honour. */
export async function createCode(
  { db, now }: Services,
  paddle: PaddleAdapter | undefined,
  given: NewCode,
): Promise<{ code: string }> {
  const terms = {
    code: normaliseCode(given.code),
    description: cleanText(given.description || describe(given)),
    maxUses: given.maxUses ?? null,
    validUntil: given.validUntil === undefined ? null : new Date(given.validUntil),
  };
  if (await db.$count(codes, eq(codes.code, terms.code))) throw codeExists();

  let discountId: string | undefined;
  if (given.type === "discount") {
    if (!paddle) throw refusal("payments-off");
    if (terms.validUntil && terms.validUntil.getTime() <= now()) {
      throw new Refusal(400, "invalid", "Valid until must be a future date", "validUntil");
    }
    discountId = await paddle.createDiscount({ ...terms, percentage: given.percentage });
  }
  const [created] = await db
    .insert(codes)
    .values({ ...given, ...terms, discountId })
    .onConflictDoNothing()
    .returning({ code: codes.code });
  if (!created) throw codeExists();
  return created;
}
