// Installs the packed project outside the checkout, and sees that its server runs the app.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ADMIN_API } from "#core/admin/endpoint.ts";
import { ROOT } from "./run.js";
import { startSampleInstance } from "./samples/sample-instance.ts";

const folder = mkdtempSync(join(tmpdir(), "dagbok-package-"));
const npm = (...parameters: string[]) =>
  execFileSync("npm", [...parameters, "--loglevel=error"], {
    cwd: folder,
    stdio: ["ignore", "ignore", "inherit"],
  });

try {
  npm("pack", ROOT);
  npm("install", "--prefix", folder, ...readdirSync(folder).map((name) => `./${name}`));
  const { origin, account, stop } = await startSampleInstance([], {
    program: [join(folder, "node_modules", ".bin", "dagbok")],
  });

  async function fetchText(path: string): Promise<string> {
    const response = await fetch(origin + path, { headers: account.headers });
    if (!response.ok)
      throw new Error(`The installed server answered ${path} with ${response.status}`);
    return response.text();
  }
  try {
    const [script] = /\/assets\/[^"]+\.js/.exec(await fetchText("/home")) ?? [];
    if (!script) throw new Error("The installed server's page names no script");
    for (const path of [script, "/sw.js", "/welcome", `${ADMIN_API}/translations`])
      await fetchText(path);
  } finally {
    await stop();
  }
  console.log("Installed from its package, dagbok serve runs the app.");
} finally {
  rmSync(folder, { recursive: true, force: true });
}
