import type { Attachment } from "#core/attachments/attachment.ts";
import { harmlessType } from "#core/attachments/media-types.ts";
import { FILE_PATHS } from "#core/attachments/protocol.ts";
import type { Account } from "#web/store/account.ts";
import { keepFile } from "#web/store/files/stored-files.ts";

export type FetchProblem = "offline" | "not-uploaded" | "signed-out" | "failed";
export type Fetched = { blob: Blob } | { problem: FetchProblem };

/** A player cannot send a header, so the account is named in the query. */
export function addressOnServer(account: Account, id: string): string {
  return `${FILE_PATHS.content}?${new URLSearchParams({ id, account: account.id })}`;
}

function problemOf({ status }: Response): FetchProblem {
  if (status === 404) return "not-uploaded";
  return status === 401 || status === 409 ? "signed-out" : "failed";
}

async function download(address: string, onProgress: (share: number) => void): Promise<Fetched> {
  const response = await fetch(address);
  if (!response.ok) return { problem: problemOf(response) };
  // A hotel's sign-in page answers 200 too, and must not be kept as the file.
  if (!response.body || !response.headers.has("Content-Disposition")) return { problem: "offline" };

  const size = Number(response.headers.get("Content-Length"));
  let received = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(piece, controller) {
      received += piece.length;
      if (size > 0) onProgress(received / size);
      controller.enqueue(piece);
    },
  });
  onProgress(0);
  return { blob: await new Response(response.body.pipeThrough(counter)).blob() };
}

/** From this device if it is here. Otherwise from the server, and it then stays here. */
export async function fetchFile(
  account: Account,
  { id, type }: Pick<Attachment, "id" | "type">,
  onProgress: (share: number) => void,
): Promise<Fetched> {
  const stored = await account.db.files.get(id).catch(() => undefined);
  const file =
    stored ??
    (await download(addressOnServer(account, id), onProgress).catch(
      (): Fetched => ({ problem: "offline" }),
    ));
  if ("problem" in file) return file;

  // A blob's address belongs to the app, so a blob typed as a page would run as the app.
  const blob = new Blob([file.blob], { type: harmlessType(type) });
  // On a full disk it can still be shown.
  if (!stored) await keepFile(account.db, { id, blob }).catch(() => undefined);
  return { blob };
}
