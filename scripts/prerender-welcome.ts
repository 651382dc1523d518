import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type Plugin, runnerImport } from "vite";

type Prerender = typeof import("#web/app/prerender.tsx");

/** Writes the front page as finished HTML, so that it shows before any script has loaded. */
export function prerenderWelcome(): Plugin {
  return {
    name: "prerender-welcome",
    apply: "build",
    async writeBundle({ dir = "" }, bundle) {
      const { root, mode } = this.environment.config;
      const { module } = await runnerImport<Prerender>(join(root, "app/prerender.tsx"), {
        root,
        mode,
        oxc: { jsx: { development: false } },
      });
      const shell = await readFile(join(dir, "index.html"), "utf8");
      const fonts = Object.keys(bundle).filter((name) => name.endsWith(".woff2"));
      for (const [name, html] of module.welcomePages(shell, fonts)) {
        await writeFile(join(dir, name), html);
      }
    },
  };
}
