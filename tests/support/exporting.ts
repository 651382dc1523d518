import { strFromU8, unzipSync } from "fflate";
import type { Viewer } from "#core/accounts/viewer.ts";
import { ALL_FORMATS } from "#core/imports/read-import.ts";
import type { Language } from "#core/settings/language.ts";
import { daySchema } from "#core/time/day.ts";
import { type ExportRequest, exportAccount } from "#web/features/data/export-account.ts";
import { ImportFlow } from "#web/features/imports/import-flow.ts";
import { loadTexts } from "#web/i18n/texts.ts";
import type { Account } from "#web/store/account.ts";
import { write } from "#web/store/write.ts";
import { TestDevice } from "./device.ts";

const VIEWER: Viewer = {
  id: "member",
  email: "thora@example.com",
  emailVerified: true,
  firstName: "Þóra",
  lastName: "Jónsdóttir",
  username: "thora",
  language: "is",
  admin: false,
  access: null,
  trialUsed: true,
};

export const offlineDevice = (name = "a") =>
  new TestDevice(name, Date.now, () => Promise.reject(new Error("Offline")));

export function storeOf(device: TestDevice): Pick<Account, "db" | "write" | "inBulk"> {
  return {
    db: device.db,
    inBulk: (work) => work(),
    write: (edits, files) => write(device, edits, files),
  };
}

/** Offline, unless `fromServer` is given. `zip` is the first zip, and `text` reads a file of it. */
export async function exportOf(
  { db }: TestDevice,
  { language = "en", ...options }: Partial<ExportRequest> & { language?: Language } = {},
) {
  const exported = await exportAccount({
    db,
    viewer: VIEWER,
    texts: await loadTexts(language),
    clock: "24",
    today: daySchema.parse("2026-03-05"),
    fromServer: async () => ({ problem: "offline" }),
    signal: new AbortController().signal,
    onProgress: () => undefined,
    ...options,
  });
  const zip = new Uint8Array(await new Blob(exported.zips.slice(0, 1)).arrayBuffer());
  const contents = unzipSync(zip);
  const text = (path: string) => strFromU8(contents[path] ?? new Uint8Array());
  return { ...exported, zip, contents, text };
}

/** Drops a file on the drop zone, and imports it if that is on offer. `seen` is the preview or refusal. */
export async function dropOn(device: TestDevice, file: Blob | Uint8Array, store = storeOf(device)) {
  const flow = new ImportFlow(store, ALL_FORMATS);
  const blob = file instanceof Blob ? file : new Blob([file.slice()]);
  await flow.read({ name: "mine.zip", open: async () => blob }, "UTC");
  const seen = flow.state.get();
  const plan = seen.step === "preview" ? seen.plan : undefined;
  if (plan?.hasChanges) await flow.write();
  return { flow, seen, plan };
}

export async function filesOn({ db }: TestDevice): Promise<Record<string, Buffer>> {
  const read = (await db.files.toArray()).map(async ({ id, blob }) => [
    id,
    Buffer.from(await blob.arrayBuffer()),
  ]);
  return Object.fromEntries(await Promise.all(read));
}
