import { eq, sql } from "drizzle-orm";
import { users } from "#server/accounts/tables.ts";
import { SetupError } from "#server/platform/config.ts";
import type { Db } from "#server/platform/database/database.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import { auditLog } from "./tables.ts";

export interface AuditNote {
  /** The member whom it is about. */
  userId?: string;
  /** Ids and names of fields. Never a member's name or address, which would outlive their account. */
  detail?: string;
}

interface Entry extends AuditNote {
  at: number;
  /** Undefined for the command line. */
  adminId: string | undefined;
  action: string;
}

function outcomeOf(error: unknown): string {
  if (error instanceof Refusal) return error.code;
  return error instanceof SetupError ? "refused" : "server-error";
}

/** The row is written first, so that nothing can be done which the log does not have. */
export async function audited<Result>(
  db: Db,
  entry: Entry,
  act: () => Promise<Result>,
): Promise<Result> {
  const { at, adminId, action, userId, detail = "" } = entry;
  const [row] = await db
    .insert(auditLog)
    .values({
      at: new Date(at),
      adminId,
      isCommand: adminId === undefined,
      action,
      userId: sql`(select id from ${users} where id = ${userId ?? null})`,
      isAboutUser: userId !== undefined,
      detail: detail.slice(0, 500),
      outcome: "started",
    })
    .returning({ id: auditLog.id });

  let outcome = "done";
  try {
    return await act();
  } catch (error) {
    outcome = outcomeOf(error);
    throw error;
  } finally {
    await db
      .update(auditLog)
      .set({ outcome })
      .where(eq(auditLog.id, row?.id ?? 0));
  }
}
