import { type DeviceDatabase, ONLY_ROW } from "./database.ts";
import { useMember } from "./member.tsx";
import { useLive } from "./use-live.ts";

/** How much of the account's history is on this device, from 0 to 1. */
export async function readProgress(db: DeviceDatabase): Promise<number> {
  const cursor = await db.cursor.get(ONLY_ROW);
  if (!cursor) return 0;
  return cursor.position < cursor.head ? cursor.position / cursor.head : 1;
}

/** Undefined while reading. */
export function useProgress(): number | undefined {
  const { db } = useMember().account;
  return useLive(() => readProgress(db), [db]);
}
