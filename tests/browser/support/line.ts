import { once } from "node:events";
import { createServer, request as forward, type IncomingMessage } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";

let lines = 0;

function portOf(server: { address(): { port: number } | string | null }): number {
  const address = server.address();
  if (typeof address !== "object" || !address) throw new Error("The server has no port");
  return address.port;
}

/**
 * One browser's connection, as a proxy that leads only to the test's own servers. Unlike the
 * browser's offline switch, it also holds for the service worker and for open event streams.
 */
export class Line {
  delayMs = 0;
  /** Answers a request in the server's place, with this status. */
  failWith: (request: IncomingMessage) => number | undefined = () => undefined;
  /** Added to the service worker, which makes it a new version. */
  workerSuffix = "";
  readonly #server;
  #isDown = false;

  constructor(serverPort: number, paddleUrl?: string) {
    lines += 1;
    // Each line has its own address, and so its own rate limits.
    const address = `2001:db8:${lines.toString(16)}::1`;

    this.#server = createServer(async (request, response) => {
      const { origin, port: askedPort, pathname, search } = new URL(request.url ?? "");
      if (this.delayMs > 0) await sleep(this.delayMs);
      if (this.#isDown) return response.destroy();
      const status = this.failWith(request);
      if (status) return response.writeHead(status).end();

      const headers = { ...request.headers, "x-forwarded-for": address };
      const port = origin === paddleUrl ? askedPort : serverPort;
      const target = { host: "127.0.0.1", port, path: pathname + search, agent: false };
      const onward = forward({ ...target, method: request.method, headers }, (answer) => {
        const suffix = pathname === "/sw.js" ? this.workerSuffix : "";
        if (suffix) delete answer.headers["content-length"];
        response.writeHead(answer.statusCode ?? 502, answer.headers).flushHeaders();
        answer.on("end", () => response.end(suffix)).pipe(response, { end: false });
      });
      response.on("close", () => onward.destroy());
      request.pipe(onward.on("error", () => response.destroy()));
    });
  }

  async open(): Promise<string> {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    return `http://127.0.0.1:${portOf(this.#server)}`;
  }

  setDown(isDown: boolean): void {
    this.#isDown = isDown;
    if (isDown) this.#server.closeAllConnections();
  }

  close(): void {
    this.#server.close().closeAllConnections();
  }
}
