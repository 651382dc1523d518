import { generateRandomString } from "better-auth/crypto";
import { twoFactor } from "better-auth/plugins/two-factor";

const BACKUP_CODES = 10;

/** To be read from paper, so in one case and without 0, 1, i, l and o. */
function newBackupCode(): string {
  const half = () => generateRandomString(5, "a-z", "0-9");
  const code = `${half()}-${half()}`;
  return /[01ilo]/.test(code) ? newBackupCode() : code;
}

/** Better Auth asks for the code only after a password. This has it ask after Google too. */
export function twoFactorForEveryWay() {
  const plugin = twoFactor({
    issuer: "Dagbók",
    allowPasswordless: true,
    backupCodeOptions: {
      storeBackupCodes: "encrypted",
      customBackupCodesGenerate: () => Array.from({ length: BACKUP_CODES }, newBackupCode),
    },
  });
  const after = plugin.hooks.after.map((hook) => ({
    ...hook,
    matcher: (call: Parameters<typeof hook.matcher>[0]) =>
      hook.matcher(call) || call.path === "/callback/:id",
  }));
  return { ...plugin, hooks: { after } };
}
