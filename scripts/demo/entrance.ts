import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { Credentials } from "../samples/account.ts";
import { signIn } from "../samples/account.ts";

/**
 * A second, tiny server that signs a browser in through the ordinary form's route and hands it
 * the cookie. Cookies do not tell ports apart, so the real server needs no way around sign-in.
 */
export async function openEntrance(origin: string, credentials: Credentials) {
  const path = `/${randomUUID()}`;
  const server = createServer((request, response) => {
    if (request.url !== path) return response.writeHead(404).end();
    signIn(origin, credentials).then(
      (cookies) =>
        response.writeHead(303, { "Set-Cookie": cookies, Location: `${origin}/home` }).end(),
      (error: Error) =>
        response.writeHead(502, { "Content-Type": "text/plain" }).end(error.message),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = server.address();
  if (typeof address !== "object" || !address) throw new Error("The entrance has no port");

  return {
    url: `http://localhost:${address.port}${path}`,
    close: () => server.close().closeAllConnections(),
  };
}
