import { once } from "node:events";
import { createServer, request as forward } from "node:http";
import { buffer } from "node:stream/consumers";

/** A proxy on loopback that hands each request to the next of these ports. */
export async function startBalancer(ports: number[]) {
  let turn = 0;
  const server = createServer(async (request, response) => {
    const body = await buffer(request).catch(() => undefined);
    if (!body) return;
    const { method, url: path, headers } = request;
    const port = ports[turn++ % ports.length];
    const onward = forward(
      { host: "127.0.0.1", port, method, path, headers, agent: false },
      (answer) => {
        response.writeHead(answer.statusCode ?? 502, answer.headers).flushHeaders();
        answer.on("error", () => response.destroy()).pipe(response);
      },
    );
    response.on("close", () => onward.destroy());
    onward.on("error", () => response.headersSent || response.destroy()).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = server.address();
  return {
    url: `http://127.0.0.1:${typeof address === "object" && address?.port}`,
    stop: () => server.close().closeAllConnections(),
  };
}
