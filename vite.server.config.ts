import { defineConfig } from "vite";
import manifest from "./package.json" with { type: "json" };

export default defineConfig({
  publicDir: false,
  // An install has only `dependencies`, so anything else that the server imports is bundled.
  ssr: { external: Object.keys(manifest.dependencies), noExternal: true },
  build: { ssr: "src/cli/main.ts", outDir: "dist/cli", target: "node20.19" },
});
