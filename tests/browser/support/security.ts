import { expect, type Page } from "@playwright/test";
import { AuthenticatorApp } from "#tests/support/authenticator-app.ts";
import { button } from "./device.ts";

/** On the security page, as a member would with the key typed into an app. */
export async function setUpTwoFactor(page: Page, password?: string) {
  await button(page, "Set up two-factor").click();
  if (password) await page.getByLabel("Password", { exact: true }).fill(password);
  await button(page, "Continue").click();
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  const key = (await page.getByRole("code").innerText()).replaceAll(" ", "");
  const app = new AuthenticatorApp(`otpauth://totp/member?secret=${key}`);
  await page.getByLabel("Verification code").fill(app.peek());
  await button(page, "Turn on").click();

  const codes = page.getByRole("list", { name: "Backup codes" }).getByRole("listitem");
  await expect(codes).toHaveCount(10);
  const backupCodes = await codes.allInnerTexts();
  await button(page, "Done").click();
  return { app, backupCodes };
}
