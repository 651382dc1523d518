import { afterAll, vi } from "vitest";

// Test files share a process, because loading the libraries takes seconds. Each still gets its own
// instance of the project's modules, and finds the globals as they were.

vi.resetModules();

afterAll(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
});
