import { defineConfig } from "vitest/config";

const setupFiles = ["temporal-polyfill/global"];

export default defineConfig({
  test: {
    // The default leaves one core idle, which on two cores is half of them.
    maxWorkers: "100%",
    projects: [
      {
        test: {
          name: "unit",
          setupFiles,
          include: ["src/{core,web}/**/*.test.{ts,tsx}", "tests/project/**/*.test.ts"],
          testTimeout: 60_000,
        },
      },
      {
        test: {
          name: "server",
          setupFiles,
          include: ["src/{server,cli}/**/*.test.ts", "tests/{sync,frozen}/*.test.ts"],
          // These guard against a hang. Speed is for the benchmarks to judge.
          testTimeout: 120_000,
          hookTimeout: 120_000,
        },
      },
    ],
  },
});
