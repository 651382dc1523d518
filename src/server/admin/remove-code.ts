import { eq } from "drizzle-orm";
import type { Shop } from "#server/billing/shop.ts";
import { codes } from "#server/billing/tables.ts";
import { refusal } from "./refusals.ts";

/** What it has granted stays. Paddle cannot delete a discount, so its copy is archived. */
export async function removeCode(
  db: Shop["db"],
  shop: Shop | undefined,
  code: string,
): Promise<void> {
  const [found] = await db.select().from(codes).where(eq(codes.code, code));
  if (!found) throw refusal("gone");
  if (found.discountId) await shop?.paddle.archiveDiscount(found.discountId);
  await db.delete(codes).where(eq(codes.code, code));
}
