import * as z from "zod/mini";
import { readLocal, writeLocal } from "#web/store/device-value.ts";
import { typedPrefix } from "#web/store/drafts.ts";
import type { Query } from "#web/ui/use-query.ts";

/** Where the box keeps what is typed in it. */
export const BOX = "box";

/** A link comes after its title, on one line. Android puts it in the text, and others in the url. */
export function sharedText(query: Query): string {
  const { "shared-title": title = "", "shared-text": text = "", "shared-url": url = "" } = query;
  const parts = [text.includes(title) ? "" : title, text, text.includes(url) ? "" : url];
  return parts.filter(Boolean).join(text.includes("\n") ? "\n" : " ");
}

export function withShared(typed: string, shared: string): string {
  return typed.includes(shared) ? typed : [typed, shared].filter(Boolean).join("\n");
}

/** For a member who is sent elsewhere before the box can open. */
export function keepShared(accountId: string, shared: string): void {
  const key = typedPrefix(accountId) + BOX;
  writeLocal(key, withShared(readLocal(key, z.string()) ?? "", shared));
}
