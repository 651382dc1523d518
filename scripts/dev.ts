import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { createServer } from "vite";
import { stopSignal } from "#cli/stop-signal.ts";
import { freePorts } from "./free-ports.ts";
import { ROOT } from "./run.js";

/** Not the port of `npm start`, whose service worker would go on serving the built app. */
const port = Number(process.env.PORT || 5173);
const origin = `http://localhost:${port}`;

const stopped = stopSignal();
const [serverPort] = await freePorts(1, "127.0.0.1");
const serverOrigin = `http://localhost:${serverPort}`;

const vite = await createServer({
  clearScreen: false,
  server: {
    port,
    strictPort: true,
    proxy: {
      "^/(api/|healthz$)": {
        target: `http://127.0.0.1:${serverPort}`,
        // The server knows only its own address. A foreign Origin is passed on, to be refused.
        configure: (proxy) =>
          proxy.on("proxyReq", (outgoing, { headers }) => {
            outgoing.setHeader("Host", `localhost:${serverPort}`);
            if (headers.origin === origin) outgoing.setHeader("Origin", serverOrigin);
          }),
      },
    },
  },
});
await vite.listen();

const server = spawn(process.execPath, ["--watch", "--import", "tsx", "src/cli/main.ts", "serve"], {
  cwd: ROOT,
  env: { ...process.env, PORT: String(serverPort), PUBLIC_URL: "" },
  stdio: ["ignore", "pipe", "inherit"],
});
const ended = once(server, "close");
// The address that it prints, and the links in its mail, should lead to Vite.
createInterface(server.stdout).on("line", (line) =>
  console.log(line.replaceAll(serverOrigin, origin)),
);

await Promise.race([stopped, ended]);
server.kill();
await Promise.all([ended, vite.close()]);
