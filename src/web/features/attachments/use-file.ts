import { useState } from "react";
import type { Attachment } from "#core/attachments/attachment.ts";
import type { FetchProblem } from "#core/attachments/protocol.ts";
import { useMember } from "#web/store/member.tsx";
import { fetchFile } from "./fetch-file.ts";

export type FileState =
  | { step: "unasked" | "asking" }
  /** The server has it, and it is on its way. */
  | { step: "fetching"; share: number }
  | { step: "here"; blob: Blob }
  | { step: "failed"; problem: FetchProblem };

/** An attachment's file, which is fetched only when the member asks for it. */
export function useFile(attachment: Attachment) {
  const { account } = useMember();
  const [state, setState] = useState<FileState>({ step: "unasked" });

  /** Resolves with nothing if it fails, or if it is on its way already. */
  async function load(): Promise<Blob | undefined> {
    if (state.step === "here") return state.blob;
    if (state.step === "asking" || state.step === "fetching") return undefined;

    setState({ step: "asking" });
    const file = await fetchFile(account, attachment, (share) =>
      setState({ step: "fetching", share }),
    );
    setState("blob" in file ? { step: "here", ...file } : { step: "failed", ...file });
    return "blob" in file ? file.blob : undefined;
  }

  return { state, load };
}
