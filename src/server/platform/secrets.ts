import { createHash, randomBytes } from "node:crypto";
import type { Db } from "./database/database.ts";
import { secrets } from "./tables.ts";

const randomSecret = () => randomBytes(32).toString("base64url");

/** Hexadecimal, since chat and mail programs cut a link that ends in a dash. */
export const newLinkToken = () => randomBytes(24).toString("hex");

/** For a random token or id that has to be known again, and must not be kept. */
export const hashOf = (token: string) => createHash("sha256").update(token).digest("hex");

/** Made by the first process that asks, and the same from then on. */
export async function ownSecret(db: Db, name: string, make = randomSecret): Promise<string> {
  const [row] = await db
    .insert(secrets)
    .values({ name, value: make() })
    .onConflictDoUpdate({ target: secrets.name, set: { name } })
    .returning();
  if (!row) throw new Error("The secret was not stored");
  return row.value;
}
