import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/**
 * @param {string} command
 * @param {string[]} parameters
 */
export function succeeds(command, parameters) {
  const { status, error } = spawnSync(command, parameters, {
    cwd: ROOT,
    // Our own output is progress. Standard output is for the result, as in `npm pack --json`.
    stdio: ["inherit", process.env.npm_lifecycle_event === "prepare" ? 2 : "inherit", "inherit"],
  });
  if (error) console.error(`Could not run ${command}: ${error.message}`);
  return status === 0;
}

/**
 * Ends this process if npm fails, which has by then said why.
 * @param {string[]} parameters
 */
export function npm(...parameters) {
  // Windows cannot start npm's own launcher without a shell.
  const script = process.env.npm_execpath;
  const succeeded = script?.endsWith("npm-cli.js")
    ? succeeds(process.execPath, [script, ...parameters])
    : succeeds("npm", parameters);
  if (!succeeded) process.exit(1);
}

/**
 * Runs a program from node_modules. The flags undo those that a global install hands down.
 * @param {string[]} command
 */
export function tool(...command) {
  npm("exec", "--no", "--global=false", "--prefix", ".", "--", ...command);
}
