// biome-ignore lint/style/noRestrictedImports: this is the one place that may
import { useLiveQuery } from "dexie-react-hooks";

/**
 * Reads the device database, and again whenever what was read changes.
 *
 * Dexie follows a transaction or query across `await` only if the function that it was given is
 * itself `async`. A plain one that calls an `async` one upsets a count that all of them share,
 * and another that starts at the same moment then falls out of its transaction.
 */
export function useLive<Result>(read: () => Promise<Result>, dependencies: unknown[]) {
  return useLiveQuery(async () => read(), dependencies);
}
