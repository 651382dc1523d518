import type { Page } from "@playwright/test";
import { MINUTE_MS } from "#core/time/durations.ts";
import { sampleFile } from "#tests/support/files.ts";
import { GOOGLE_SIGN_IN, type GoogleUser } from "#tests/support/google.ts";
import { axeViolations } from "./support/axe.ts";
import {
  button,
  type Device,
  heading,
  link,
  newCredentials,
  textOf,
  titleOf,
} from "./support/device.ts";
import { expect, type Site, test } from "./support/fixtures.ts";
import { setUpTwoFactor } from "./support/security.ts";
import { placesWith } from "./support/stored.ts";

const SECURITY = "/settings?security=1";
const PHOTO = {
  name: "photo.jpg",
  mimeType: "image/jpeg",
  buffer: Buffer.from(sampleFile("photo.jpg")),
};

async function beAtGoogle(device: Device, { google }: Site, user: GoogleUser): Promise<void> {
  device.outsideAddresses.push(GOOGLE_SIGN_IN);
  await device.context.route(`${GOOGLE_SIGN_IN}?*`, async (route) => {
    const back = await google.authorize(route.request().url(), user);
    await route.fulfill({ status: 302, headers: { Location: back.href } });
  });
}

async function giveCode(page: Page, label: string, code: string): Promise<void> {
  await page.getByLabel(label).fill(code);
  await button(page, "Verify").click();
}

test("a visitor joins with Google, turns on two-factor, and Google then needs the code too", async ({
  site,
  device,
}) => {
  const { page } = device;
  await beAtGoogle(device, site, { email: newCredentials().email, given_name: "Sample" });
  await page.goto("/auth?trial=true");
  await button(page, "Continue with Google").click();
  await page.getByRole("checkbox").check();
  await button(page, "Create account").click();
  await device.skipFirstRun();
  await expect(page.getByText("Hello, Sample.")).toBeVisible();

  await page.goto(SECURITY);
  const { app, backupCodes } = await setUpTwoFactor(page);
  await button(page, "Sign out").click();
  await link(page, "Sign in").first().click();
  await button(page, "Continue with Google").click();
  await giveCode(page, "Verification code", "12345");
  await expect(page.getByText("Please enter a 6-digit verification code")).toBeVisible();
  await giveCode(page, "Verification code", app.wrongCode());
  await expect(page.getByText("Verification failed")).toBeVisible();
  const standing = await page.evaluate(async () => (await fetch("/api/v1/viewer")).json());
  expect(standing).toMatchObject({ viewer: null });
  await giveCode(page, "Verification code", app.unusedCode());
  await expect(page).toHaveURL("/home");

  // A change that meets an ended session asks for a sign-in, and Google leads back to the page.
  await page.goto(SECURITY);
  await button(page, "Turn off").click();
  await device.context.clearCookies({ name: /session/ });
  await button(page.getByRole("dialog"), "Turn off").click();
  await button(page, "Continue with Google").click();
  await button(page, "Use a backup code").click();
  await giveCode(page, "Backup code", backupCodes[0] ?? "");
  await expect(page.getByText("You have 9 backup codes left.")).toBeVisible();
});

test("a passkey signs in, confirms a new password, and another device is signed out", async ({
  site,
  device,
  newDevice,
}) => {
  const { page } = device;
  const browser = await device.context.newCDPSession(page);
  await browser.send("WebAuthn.enable");
  await browser.send("WebAuthn.addVirtualAuthenticator", {
    options: {
      protocol: "ctap2",
      transport: "internal",
      hasResidentKey: true,
      hasUserVerification: true,
      isUserVerified: true,
    },
  });
  const account = await device.join(site.origin);
  await page.goto(SECURITY);
  await button(page, "Add a passkey").click();
  await expect(page.getByText("Added today")).toBeVisible();
  await button(page, "Add a passkey").click();
  await expect(page.getByText("has a passkey for your account already")).toBeVisible();
  await button(page, "Sign out").click();
  await link(page, "Sign in").first().click();
  await button(page, "Use a passkey").click();
  await expect(page).toHaveURL("/home");

  const lost = await newDevice();
  await lost.signIn(account);
  await lost.waitUntilSaved();
  await page.goto(SECURITY);
  await expect(page.getByRole("button", { name: /^Sign out Chrome/ })).toBeVisible();
  expect(await axeViolations(page)).toEqual([]);
  await page.getByRole("button", { name: /^Sign out Chrome/ }).click();
  await expect(lost.page.getByText("This device was signed out from another one.")).toBeVisible();
  await expect(lost.page).toHaveURL("/welcome");
  await expect.poll(() => lost.storedNames()).not.toContain(`dagbok-${account.id}`);

  await button(page, "Set up two-factor").click();
  await device.context.clearCookies({ name: /session/ });
  await page.getByLabel("Password", { exact: true }).fill("not the password");
  await button(page, "Continue").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toHaveText("That is not your password");
  await page.getByLabel("Password", { exact: true }).fill(account.password);
  await button(page, "Continue").click();
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  await page.keyboard.press("Escape");

  await button(page, "Change email").click();
  const { email } = newCredentials();
  await page.getByLabel("New email").fill(email);
  await device.context.clearCookies({ name: /session/ });
  await button(page, "Send link").click();
  await button(page, "Use a passkey").click();
  await expect(page.getByText(`Open the link that we sent to ${email}`)).toBeVisible();
  await page.goto(String((await site.mail.take(email)).link));
  await expect(page.getByText("Your email is changed.")).toBeVisible();
});

test("the lock closes over an unsaved draft, opens offline, and loses nothing", async ({
  site,
  device,
}) => {
  const { page } = device;
  await page.clock.install();
  const account = await device.join(site.origin);
  await page.goto(SECURITY);
  await button(page, "Choose a PIN").click();
  await page.getByLabel("New PIN").fill("4711");
  await page.getByLabel("Confirm PIN").fill("4711");
  await button(page, "Save").click();
  await expect(page.getByLabel("Lock after inactivity")).toHaveValue("5");
  await device.waitUntilInstalled();
  await device.setOffline(true);

  await link(page, "Calendar").click();
  await button(page, "New event").click();
  await titleOf(page).fill("Half a th");
  await page.clock.fastForward(4 * MINUTE_MS);
  await page.keyboard.type("ou");
  await page.clock.fastForward(4 * MINUTE_MS);
  await expect(titleOf(page)).toBeVisible();
  await page.clock.fastForward(MINUTE_MS);
  await expect(heading(page, "Dagbók is locked")).toBeVisible();
  for (const key of ["Escape", "Escape", "Escape"]) await page.keyboard.press(key);
  await expect(page.getByRole("heading")).toHaveText(["Dagbók is locked"]);
  expect(await axeViolations(page)).toEqual([]);

  async function typePin(pin: string): Promise<void> {
    await page.getByLabel("PIN").fill(pin);
    await page.keyboard.press("Enter");
  }
  await typePin("1234");
  await expect(page.getByText("That is not the PIN")).toBeVisible();
  await typePin("4711");
  await expect(titleOf(page)).toBeFocused();
  await page.keyboard.type("ght");
  await expect(titleOf(page)).toHaveValue("Half a thought");
  await page.keyboard.press("Escape");

  await page.goto("/journal?entry=new");
  await textOf(page).fill("Written offline");
  await button(page, "Lock now").click();
  await page.reload();
  await expect(page.getByRole("heading")).toHaveText(["Dagbók is locked"]);
  await device.setOffline(false);
  const entry = page.url();
  await page.goto("/auth/callback?google=done");
  await button(page, "Forgot the PIN? Sign in").click();
  await page.goto(entry);
  await button(page, "Forgot the PIN? Sign in").click();
  await expect(page.getByLabel("Password")).toBeFocused();
  await button(page, "Use the PIN").click();
  await expect(page.getByLabel("PIN")).toBeFocused();
  await button(page, "Forgot the PIN? Sign in").click();
  await device.fillSignIn(account);
  await expect(textOf(page)).toHaveValue("Written offline");
  await device.waitUntilSaved();
});

test("a member fills in their account, deletes it, and nothing of it is left anywhere", async ({
  site,
  device,
  newDevice,
}) => {
  const { page } = device;
  const account = await device.join(site.origin);
  const marker = `Marker${account.id.slice(0, 8)}`;
  await device.writeEntry(marker, marker);
  await page.locator("input[type=file]").first().setInputFiles(PHOTO);
  await expect(page.getByText("photo.jpg")).toBeVisible();
  await device.waitUntilSaved();

  await link(page, "Settings").click();
  await page.locator("input[type=file]").setInputFiles(PHOTO);
  await button(page, "Edit profile").click();
  await expect(page.getByLabel("First name")).toBeFocused();
  await page.getByLabel("Last name").fill(marker);
  await button(page, "Save").click();
  await expect(page.getByText(`Sample ${marker}`)).toBeVisible();
  await page.getByLabel("Analytics").check();

  const phone = await newDevice();
  await phone.signIn(account);
  await button(phone.page, "Tired").click();
  await phone.waitUntilSaved();
  await link(phone.page, "Settings").click();
  await expect(phone.page.getByRole("img", { name: "Your picture" })).toBeVisible();
  await expect(phone.page.getByLabel("Analytics")).toBeChecked();
  await expect(phone.page.getByLabel("Optional cookies")).not.toBeChecked();
  await link(phone.page, "Reminder settings").click();
  await phone.page.getByRole("checkbox", { name: "Sound" }).uncheck();
  const traces = [account.id, account.email, marker];
  expect(await placesWith(site, traces)).toEqual(
    expect.arrayContaining(["public.records", "public.users", `files/${account.id}`]),
  );

  await link(page, "Data and trash").click();
  // As sign-up leaves it, for a member who has not been through the first run.
  const firstRun = JSON.stringify({ account: account.id, step: "areas" });
  await page.evaluate((value) => localStorage.setItem("dagbok.first-run", value), firstRun);
  await page.reload();
  await button(page, "Delete account").click();
  await button(page, "Delete everything").click();
  await expect(page.getByText("That is not this account's email")).toBeVisible();
  await page.getByLabel("Type your email to confirm").fill(account.email);
  await button(page, "Delete everything").click();
  for (const each of [device, phone]) {
    await expect(each.page.getByText("The account is deleted")).toBeVisible();
    await expect(each.page).toHaveURL("/welcome");
    const stored = async () => [
      await each.storedNames(),
      await each.page.evaluate(() => ({ ...localStorage })),
    ];
    await expect
      .poll(async () => JSON.stringify(await stored()))
      .not.toMatch(new RegExp([...traces, "dagbok.check-in"].join("|")));
  }
  expect(await placesWith(site, traces)).toEqual([]);
});
