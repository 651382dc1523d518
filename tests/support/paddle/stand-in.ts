import { createHmac } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { getRequestListener } from "@hono/node-server";
import { type Context, Hono } from "hono";
import { BILLING_PATHS } from "#core/billing/protocol.ts";
import { paddleApi } from "./api.ts";
import { Books, type PaddleEvent } from "./books.ts";
import { checkoutPages } from "./checkout-pages.ts";
import { newId, Refused } from "./model.ts";
import { meta } from "./replies.ts";

export const API_KEY = "pdl_sdbx_apikey_of-the-stand-in";
export const WEBHOOK_SECRET = "pdl_ntfset_of-the-stand-in";
const STUB = readFileSync(new URL("checkout-stub.js", import.meta.url), "utf8");

/** "lost" does the work and then fails to say so. */
export type Mishap = "down" | "busy" | "forbidden" | "hang" | "lost";

export interface Exchange {
  method: string;
  path: string;
  sent: unknown;
  status: number;
  reply: unknown;
}

export function signature(body: string, time: number, secret = WEBHOOK_SECRET): string {
  const seconds = Math.floor(time / 1000);
  const hash = createHmac("sha256", secret).update(`${seconds}:${body}`).digest("hex");
  return `ts=${seconds};h1=${hash}`;
}

export const bodyOfEvent = (event: PaddleEvent) =>
  JSON.stringify({ ...event, notification_id: newId("ntf") });

function errorReply(
  context: Context,
  status: Refused["status"] | 429,
  code: string,
  detail: string,
) {
  const error = {
    type: "request_error",
    code,
    detail,
    documentation_url: "https://paddle.example",
  };
  return context.json({ error, meta: meta() }, status);
}

/** Paddle on loopback, for the official SDK to talk to. */
export class PaddleStandIn {
  readonly books: Books;
  readonly events: PaddleEvent[] = [];
  /** Not yet delivered. A test loses them by emptying it. */
  readonly outbox: PaddleEvent[] = [];
  readonly exchanges: Exchange[] = [];
  /** Asked of each call, as "POST /adjustments". */
  mishap: (call: string) => Mishap | undefined = () => undefined;
  url = "";
  readonly #server = createServer();
  readonly #clock: () => number;
  #destination: { origin: string; byItself: boolean } | undefined;
  #delivering = Promise.resolve();

  /** Signatures keep to `clock`, also when `books.advance` has moved ahead of it. */
  constructor(clock: () => number) {
    this.#clock = clock;
    this.books = new Books(clock, (event) => {
      this.events.push(event);
      this.outbox.push(event);
      // What fails stays in the outbox, and goes with the next.
      if (this.#destination?.byItself) this.deliver().catch(() => undefined);
    });
  }

  /** For the server. */
  get settings() {
    const { monthly, yearly, lifetime } = this.books.prices;
    return {
      PADDLE_ENVIRONMENT: this.url,
      PADDLE_API_KEY: API_KEY,
      PADDLE_CLIENT_TOKEN: "test_standin",
      PADDLE_WEBHOOK_SECRET: WEBHOOK_SECRET,
      PADDLE_MONTHLY_PRICE_ID: monthly.id,
      PADDLE_YEARLY_PRICE_ID: yearly.id,
      PADDLE_LIFETIME_PRICE_ID: lifetime.id,
    };
  }

  #app(): Hono {
    const app = new Hono();
    app.onError((error, context) =>
      error instanceof Refused
        ? errorReply(context, error.status, error.code, error.message)
        : errorReply(context, 400, "bad_request", error.message),
    );
    app.use((_context, next) => {
      this.books.catchUp();
      return next();
    });
    app.get("/paddle.js", (context) =>
      context.body(STUB, 200, { "Content-Type": "text/javascript" }),
    );
    app.route("/checkout", checkoutPages(this.books));
    app.use(async (context, next) => {
      const { method, path } = context.req;
      const mishap = this.mishap(`${method} ${path}`);
      const badGateway = () => context.html("<h1>Bad gateway</h1>", 502);
      if (mishap === "hang") await once(this.#server, "close");
      if (mishap === "down" || mishap === "hang") return badGateway();
      if (mishap === "busy") {
        context.header("Retry-After", "0");
        return errorReply(context, 429, "too_many_requests", "Too many requests");
      }
      if (mishap === "forbidden" || context.req.header("Authorization") !== `bearer ${API_KEY}`) {
        return errorReply(
          context,
          403,
          "forbidden",
          "You aren't permitted to perform this request",
        );
      }
      await next();
      const sent: unknown = method === "GET" ? undefined : await context.req.json();
      const reply: unknown = await context.res.clone().json();
      this.exchanges.push({ method, path, sent, status: context.res.status, reply });
      if (mishap === "lost") context.res = badGateway();
    });
    app.notFound((context) => errorReply(context, 404, "invalid_url", "No such path"));
    return app.route("/", paddleApi(this.books));
  }

  async start(): Promise<this> {
    const listener = getRequestListener(this.#app().fetch, { overrideGlobalObjects: false });
    await once(this.#server.on("request", listener).listen(0, "127.0.0.1"), "listening");
    const address = this.#server.address();
    this.url = `http://127.0.0.1:${typeof address === "object" && address?.port}`;
    return this;
  }

  /** Unless `byItself`, webhooks wait for `deliver`. */
  sendTo(origin: string, { byItself }: { byItself: boolean }): void {
    this.#destination = { origin, byItself };
  }

  async post(body: string, header = signature(body, this.#clock())): Promise<number> {
    const headers = { "Content-Type": "application/json", "Paddle-Signature": header };
    const url = `${this.#destination?.origin}${BILLING_PATHS.webhook}`;
    const response = await fetch(url, { method: "POST", headers, body });
    await response.arrayBuffer();
    return response.status;
  }

  /** Resolves when the server has taken the whole outbox. */
  deliver(): Promise<void> {
    const send = async () => {
      for (let [event] = this.outbox; event; [event] = this.outbox) {
        const status = await this.post(bodyOfEvent(event));
        if (status !== 200) throw new Error(`A webhook was answered with ${status}`);
        this.outbox.shift();
      }
    };
    this.#delivering = this.#delivering.then(send, send);
    return this.#delivering;
  }

  readonly stop = async (): Promise<void> => {
    const closed = once(this.#server.close(), "close");
    this.#server.closeAllConnections();
    await closed;
  };
}

export const startPaddle = (clock: () => number = Date.now) => new PaddleStandIn(clock).start();
