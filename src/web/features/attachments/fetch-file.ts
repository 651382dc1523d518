import type { Attachment } from "#core/attachments/attachment.ts";
import { harmlessType } from "#core/attachments/media-types.ts";
import type { Account } from "#web/store/account.ts";
import { downloadFile, type Fetched } from "#web/store/files/download-file.ts";
import { keepFile } from "#web/store/files/stored-files.ts";

/** From this device if it is here. Otherwise from the server, and it then stays here. */
export async function fetchFile(
  account: Account,
  { id, type }: Pick<Attachment, "id" | "type">,
  onProgress: (share: number) => void,
): Promise<Fetched> {
  const stored = await account.db.files.get(id).catch(() => undefined);
  const file = stored ?? (await downloadFile(account, id, { onProgress }));
  if ("problem" in file) return file;

  // A blob's address belongs to the app, so a blob typed as a page would run as the app.
  const blob = new Blob([file.blob], { type: harmlessType(type) });
  // On a full disk it can still be shown.
  if (!stored) await keepFile(account.db, { id, blob }).catch(() => undefined);
  return { blob };
}
