import { ACCOUNT_HEADER, type Viewer, viewerResponseSchema } from "#core/accounts/viewer.ts";
import type { TestServer } from "./server.ts";

export interface Answer {
  status: number;
  headers: Headers;
  /** Parsed if it is JSON, else the text. */
  body: unknown;
}

type HeaderValues = Record<string, string>;

let clients = 0;

function nextAddress(): string {
  clients += 1;
  return `2001:db8:${clients.toString(16)}::1`;
}

/** One browser: it keeps cookies, and names its account as the app does. */
export class Client {
  readonly server: TestServer;
  readonly cookies = new Map<string, string>();
  /** What the proxy in front of the server says. Undefined where there is none. */
  address: string | undefined;
  account: string | undefined;

  constructor(server: TestServer) {
    this.server = server;
    this.address = server.services.config.TRUST_PROXY > 0 ? nextAddress() : undefined;
  }

  /** Leaves the body unread, for streams. */
  async fetch(path: string, init: RequestInit & { headers?: HeaderValues } = {}) {
    const cookie = [...this.cookies].map((pair) => pair.join("=")).join("; ");
    const response = await fetch(this.server.url + path, {
      redirect: "manual",
      ...init,
      headers: {
        ...(cookie && { Cookie: cookie }),
        ...(this.address && { "X-Forwarded-For": this.address }),
        ...(this.account && { [ACCOUNT_HEADER]: this.account }),
        ...init.headers,
      },
    });
    for (const line of response.headers.getSetCookie()) {
      const [, name = "", value] = /^([^=]+)=([^;]*)/.exec(line) ?? [];
      if (value) this.cookies.set(name, value);
      else this.cookies.delete(name);
    }
    return response;
  }

  async request(path: string, init?: Parameters<Client["fetch"]>[1]): Promise<Answer> {
    const response = await this.fetch(path, init);
    const { status, headers } = response;
    const text = await response.text();
    const isJson = text !== "" && headers.get("Content-Type")?.includes("json");
    return { status, headers, body: isJson ? JSON.parse(text) : text };
  }

  get(path: string, headers?: HeaderValues): Promise<Answer> {
    return this.request(path, { headers });
  }

  post(path: string, body: unknown = {}, headers?: HeaderValues): Promise<Answer> {
    return this.postText(path, JSON.stringify(body), headers);
  }

  /** Sends `body` as it is, which need not be JSON. */
  postText(path: string, body: string, headers?: HeaderValues): Promise<Answer> {
    const { origin } = this.server.services;
    return this.request(path, {
      method: "POST",
      body,
      headers: { "Content-Type": "application/json", Origin: origin, ...headers },
    });
  }

  async viewer(): Promise<Viewer | null> {
    return viewerResponseSchema.parse(bodyOf(await this.get("/api/v1/viewer"))).viewer;
  }
}

/** For a step that a test needs but is not about. */
export function bodyOf({ status, body }: Answer): unknown {
  if (status !== 200) throw new Error(`The server answered ${status} ${JSON.stringify(body)}`);
  return body;
}
