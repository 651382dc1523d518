import tailwindcss from "@tailwindcss/vite";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { compression } from "vite-plugin-compression2";
import { VitePWA } from "vite-plugin-pwa";
import { foodTable } from "./scripts/food-table/plugin.ts";
import { prerenderWelcome } from "./scripts/prerender-welcome.ts";

export default defineConfig({
  root: "src/web",
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    // The Content-Security-Policy allows no data: address.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    // `npm run bench` holds the budget, which is for gzipped bytes. The food table is largest.
    chunkSizeWarningLimit: 1200,
  },
  plugins: [
    react(),
    tailwindcss(),
    foodTable(),
    VitePWA({
      injectRegister: false,
      workbox: {
        globPatterns: ["index.html", "**/*.{js,css,woff2,svg}"],
        // Members never download the admin console.
        globIgnores: ["**/{admin-screen,en-console,is-console}-*.js"],
        // The cached shell has the strict Content-Security-Policy, which would shut Paddle out.
        navigateFallbackDenylist: [/^\/api\//, /^\/(healthz|metrics)/, /^\/paymentwithpaddle/i],
        // The first visit can then go offline without a reload. An update still waits to be taken.
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        importScripts: ["/worker-routes.js", "/worker-reminders.js"],
      },
      manifest: {
        id: "/",
        name: "Dagbók",
        short_name: "Dagbók",
        description: "A calm journal and planner that works offline",
        start_url: "/home",
        display: "standalone",
        background_color: "#f7f4ee",
        theme_color: "#f7f4ee",
        share_target: {
          action: "/home",
          method: "GET",
          enctype: "application/x-www-form-urlencoded",
          params: { title: "shared-title", text: "shared-text", url: "shared-url" },
        },
        // A manifest has one language, so each name is in both.
        shortcuts: [
          { name: "Add · Bæta við", url: "/home?add=anything" },
          { name: "Task · Verk", url: "/home?add=task" },
          { name: "Shopping · Innkaup", url: "/home?add=shopping" },
          { name: "Write · Skrifa", url: "/journal?entry=new" },
        ],
        icons: [
          { src: "/icon-192.png", sizes: "192x192", type: "image/png" },
          { src: "/icon-512.png", sizes: "512x512", type: "image/png" },
          { src: "/icon-maskable.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
        ],
      },
    }),
    compression({ include: /assets\/.*\.(js|css)$/ }),
    prerenderWelcome(),
  ],
});
