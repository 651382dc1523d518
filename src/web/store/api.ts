import * as z from "zod/mini";
import { ACCOUNT_HEADER } from "#core/accounts/viewer.ts";
import { MINUTE_MS } from "#core/time/durations.ts";

/** No answer came from our server. */
export class NetworkError extends Error {}

/** The server said no, or failed. */
export class ApiError extends Error {
  readonly status: number;
  readonly code: string;

  constructor(status: number, code: string) {
    super(`The server answered ${status} ${code}`);
    this.status = status;
    this.code = code;
  }
}

const refusalSchema = z.object({ code: z.string() });

/** Long enough for a page of records on a poor line. It only ends a request that hangs. */
const PATIENCE_MS = 3 * MINUTE_MS;
const SLOWEST_BYTES_PER_MS = 10;

export interface Call {
  /** With a body the request is a POST. */
  body?: object;
  /** With these it is a PUT. */
  bytes?: Blob;
  account?: string;
  signal?: AbortSignal;
}

async function request(path: string, { body, bytes, account, signal }: Call) {
  const text = body && JSON.stringify(body);
  const timeout = AbortSignal.timeout(
    PATIENCE_MS + Math.ceil((text?.length ?? bytes?.size ?? 0) / SLOWEST_BYTES_PER_MS),
  );
  try {
    const response = await fetch(path, {
      method: (bytes && "PUT") ?? (body ? "POST" : "GET"),
      body: bytes ?? text,
      headers: {
        ...(body && { "Content-Type": "application/json" }),
        ...(account !== undefined && { [ACCOUNT_HEADER]: account }),
      },
      signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
    });
    const isJson = response.headers.get("Content-Type")?.includes("json");
    const json: unknown = isJson ? await response.json() : undefined;
    return { response, json };
  } catch (cause) {
    throw new NetworkError("The server could not be reached", { cause });
  }
}

export async function callApi(path: string, call: Call = {}): Promise<unknown> {
  const { response, json } = await request(path, call);
  if (!response.ok) {
    throw new ApiError(response.status, refusalSchema.safeParse(json).data?.code ?? "unknown");
  }
  // A hotel's sign-in page answers 200 too.
  if (json === undefined) throw new NetworkError("Something other than the server answered");
  return json;
}
