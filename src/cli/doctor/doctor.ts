import { explainFailure } from "#cli/explain-failure.ts";
import { type Config, readConfig } from "#server/platform/config.ts";
import { checkBackups } from "./check-backups.ts";
import { checkBuild } from "./check-build.ts";
import { checkDataFolder } from "./check-data-folder.ts";
import { checkDatabase } from "./check-database.ts";
import { checkFiles } from "./check-files.ts";
import { checkMail } from "./check-mail.ts";
import { checkPaddle } from "./check-paddle.ts";
import { checkSettings } from "./check-settings.ts";
import { type Finding, failed } from "./finding.ts";

const CHECKS: Record<string, (config: Config) => Promise<Finding[]>> = {
  Settings: checkSettings,
  Build: () => checkBuild(),
  "Data folder": checkDataFolder,
  Database: checkDatabase,
  Files: checkFiles,
  Backups: checkBackups,
  Mail: checkMail,
  Paddle: checkPaddle,
};

export async function doctor(): Promise<void> {
  const config = readConfig(process.env);
  for (const [subject, check] of Object.entries(CHECKS)) {
    const findings = await check(config).catch((error) => [failed(explainFailure(error))]);
    for (const { level, text } of findings) {
      console.log(`${level.padEnd(8)} ${subject}: ${text}`);
      if (level === "failed") process.exitCode = 1;
    }
  }
}
