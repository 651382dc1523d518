import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { SETTING_NAMES } from "#server/platform/config.ts";
import { ROOT } from "./run.js";

/** What to give Node to run `dagbok`. */
export const BUILT_PROGRAM = [join(ROOT, "dist", "cli", "main.js")];

export interface Instance {
  origin: string;
  dataFolder: string;
  /** Settles when the server has ended, for any reason. */
  ended: Promise<unknown>;
  /** Holds the process still while `work` runs. */
  whilePaused(work: () => Promise<void>): Promise<void>;
  /** Stops the server and removes its data. */
  stop(): Promise<void>;
  /** Gives the exit code, or the signal that ended it. */
  signal(signal: NodeJS.Signals): Promise<unknown[]>;
}

export interface InstanceOptions {
  settings?: Record<string, string | undefined>;
  /** Gets what the server prints besides its address: mail and the log. */
  onLine?: (line: string) => void;
  program?: string[];
  /** Fills the data folder before the server starts. */
  prepare?: (dataFolder: string) => Promise<void>;
}

/** The shell may hold a real DATABASE_URL, which nothing throw-away may ever reach. */
export function withOnlySettings(settings: InstanceOptions["settings"]): NodeJS.ProcessEnv {
  const others = Object.entries(process.env).filter(([name]) => !SETTING_NAMES.includes(name));
  return { ...Object.fromEntries(others), ...settings };
}

/** The real server in local mode, on a free port and a temporary data folder. */
export async function startInstance(options: InstanceOptions = {}): Promise<Instance> {
  const { settings, onLine, prepare, program = BUILT_PROGRAM } = options;
  const dataFolder = await mkdtemp(join(tmpdir(), "dagbok-"));
  await prepare?.(dataFolder);
  const server = spawn(process.execPath, [...program, "serve"], {
    env: withOnlySettings({ PORT: "0", DATA_DIR: dataFolder, ...settings }),
    stdio: ["ignore", "pipe", "inherit"],
  });
  const ended = once(server, "close");

  function signal(name: NodeJS.Signals) {
    server.kill(name);
    return ended;
  }

  async function stop(): Promise<void> {
    await signal("SIGTERM");
    await rm(dataFolder, { recursive: true, force: true });
  }

  async function whilePaused(work: () => Promise<void>): Promise<void> {
    server.kill("SIGSTOP");
    await work().finally(() => server.kill("SIGCONT"));
  }

  const origin = await new Promise<string | undefined>((resolve) => {
    createInterface(server.stdout)
      .on("line", (line) => {
        const [, address] = /^Dagbók is running at (\S+)$/.exec(line) ?? [];
        if (address) resolve(address);
        else onLine?.(line);
      })
      .on("close", () => resolve(undefined));
  });
  if (origin) return { origin, dataFolder, ended, whilePaused, signal, stop };

  await stop();
  throw new Error("The server ended before it was ready.");
}
