import { type FetchProblem, FILE_PATHS } from "#core/attachments/protocol.ts";
import type { Account } from "#web/store/account.ts";

export type Fetched = { blob: Blob } | { problem: FetchProblem };

/** A player cannot send a header, so the account is named in the query. */
export function addressOnServer(account: Pick<Account, "id">, id: string): string {
  return `${FILE_PATHS.content}?${new URLSearchParams({ id, account: account.id })}`;
}

function problemOf({ status }: Response): FetchProblem {
  if (status === 404) return "not-uploaded";
  return status === 401 || status === 409 ? "signed-out" : "failed";
}

interface Options {
  onProgress?: (share: number) => void;
  signal?: AbortSignal;
}

async function download(address: string, { onProgress, signal }: Options): Promise<Fetched> {
  const response = await fetch(address, { signal });
  if (!response.ok) return { problem: problemOf(response) };
  // A hotel's sign-in page answers 200 too, and must not be kept as the file.
  if (!response.body || !response.headers.has("Content-Disposition")) return { problem: "offline" };

  const size = Number(response.headers.get("Content-Length"));
  let received = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(piece, controller) {
      received += piece.length;
      if (size > 0) onProgress?.(received / size);
      controller.enqueue(piece);
    },
  });
  onProgress?.(0);
  return { blob: await new Response(response.body.pipeThrough(counter)).blob() };
}

export function downloadFile(
  account: Pick<Account, "id">,
  id: string,
  options: Options,
): Promise<Fetched> {
  return download(addressOnServer(account, id), options).catch(() => ({ problem: "offline" }));
}
