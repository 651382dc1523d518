import { readFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";
import sharp from "sharp";
import { ADMIN_API } from "#core/admin/endpoint.ts";
import { DAY_MS } from "#core/time/durations.ts";
import { messages as english } from "#web/i18n/messages/en-console.ts";
import { messages as icelandic } from "#web/i18n/messages/is-console.ts";
import {
  type SampleAccount,
  seedAccount,
  signIn,
  verifyAddress,
} from "../../scripts/samples/account.ts";
import { axeViolations } from "./support/axe.ts";
import { button, type Device, heading, link, PHONE, textOf } from "./support/device.ts";
import { expect, OWNER_EMAIL, type Site, test } from "./support/fixtures.ts";

// What an admin publishes reaches everyone, so these have a site of their own and run in order.
test.use({ siteSettings: { ADMIN_REQUIRE_2FA: "false" } });
test.describe.configure({ mode: "default" });

let owner: SampleAccount;
test.beforeAll(async ({ site }) => {
  owner = await seedAccount(site.origin, [], OWNER_EMAIL);
  const { link: mailed } = await site.mail.take(OWNER_EMAIL);
  await verifyAddress(site.origin, owner, mailed?.searchParams.get("verify") ?? "");
});

async function openConsole(device: Device, { origin }: Site, query: string): Promise<Page> {
  await device.takeSession(origin, owner);
  await device.page.goto(`/admin?${query}`);
  return device.page;
}

const dialogOf = (page: Page) => page.getByRole("dialog").last();
const rowOf = (page: Page, name: string) => page.getByRole("row", { name });
const told = (page: Page, text: string) => expect(page.getByText(text).first()).toBeVisible();
const openTab = (page: Page, name: string) =>
  page.getByRole("main").getByRole("link", { name, exact: true }).click();

/** Presses a button, and then the one of the same name in the dialog that it opens. */
async function confirm(page: Page, within: Locator, name: string): Promise<void> {
  await button(within, name).click();
  await button(dialogOf(page), name).click();
}

async function expectNoViolations(page: Page, name: string): Promise<void> {
  expect.soft(await axeViolations(page), name).toEqual([]);
}

/** As when the member comes back to the app. Resolves once the server has answered. */
async function comeBack(page: Page): Promise<void> {
  const answered = page.waitForResponse("**/api/v1/content");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await (await answered).finished();
}

test("an announcement shows once, and waits while the member types", async ({
  site,
  device,
  newDevice,
}) => {
  const member = await newDevice();
  await member.join(site.origin);
  await member.page.goto("/journal?entry=new");
  await textOf(member.page).fill("In the middle of");

  const page = await openConsole(device, site, "tab=content");
  await told(page, "No messages yet");
  for (const title of ["Older", "Newer"]) {
    await button(page, "New Message").click();
    await page.getByLabel("Title").fill(title);
    await button(page, "Create Message").click();
    await told(page, "Please fill in both title and content");
    await dialogOf(page).getByLabel("Content").fill("<b>Good</b> news");
    await button(page, "Create Message").click();
    await button(page, "Got it").click();
  }

  await comeBack(member.page);
  await textOf(member.page).pressSequentially(" a thought", { delay: 120 });
  await expect(textOf(member.page)).toHaveValue("In the middle of a thought");
  await expect(member.page.getByRole("dialog")).toHaveCount(0);
  await link(member.page, "Home").click();
  for (const name of ["Newer", "Older"]) {
    await expect(member.page.getByRole("dialog", { name })).toContainText("<b>Good</b> news");
    const marked = member.page.waitForResponse("**/content/seen");
    await button(member.page, "Got it").click();
    await marked;
  }
  const fetched = member.page.waitForResponse("**/api/v1/content");
  await member.page.reload();
  expect(await (await fetched).json()).toMatchObject({ announcements: [] });

  const messageOf = (title: string) => page.getByRole("listitem").filter({ hasText: title });
  await confirm(page, messageOf("Older"), "Delete");
  await button(messageOf("Newer"), "Edit").click();
  await page.getByRole("switch").uncheck();
  device.line.setDown(true);
  await button(page, "Update Message").click();
  await told(page, "Failed to load messages");
  await expect(dialogOf(page)).toContainText("Failed to update message");
  device.line.setDown(false);
  await button(page, "Update Message").click();
  await told(page, "0 Active");
  await told(page, "1 Inactive");
});

test("a background shows within its dates, unless the member turns it off", async ({
  site,
  device,
  newDevice,
}) => {
  const page = await openConsole(device, site, "tab=content");
  const picker = page.locator("input[type=file]");
  await picker.setInputFiles({
    name: "notes.txt",
    mimeType: "text/plain",
    buffer: Buffer.from("Notes"),
  });
  await told(page, "Please select an image file");
  const buffer = await sharp({ create: { width: 64, height: 64, channels: 3, background: "teal" } })
    .png()
    .toBuffer();
  await picker.setInputFiles({ name: "snow.png", mimeType: "image/png", buffer });
  await page.getByLabel("Background Name").fill("Snow");
  for (const label of ["Start Date", "End Date"]) {
    await expect(button(page, "Upload Background")).toBeDisabled();
    await page.getByLabel(label).click();
    await dialogOf(page).locator("[aria-current=date]").click();
  }
  await button(page, "Upload Background").click();
  await told(page, "Background uploaded successfully");

  const member = await newDevice();
  await member.join(site.origin);
  const picture = member.page.locator("picture img");
  await expect(picture).toHaveJSProperty("naturalWidth", 64);
  await link(member.page, "Settings").click();
  const wanted = member.page.getByRole("switch", { name: "Seasonal backgrounds" });
  async function onPaper() {
    await member.page.emulateMedia({ media: "print" });
    const place = await member.page
      .getByRole("main")
      .evaluate((main: HTMLElement) => [main.offsetTop, main.offsetWidth]);
    await member.page.emulateMedia({ media: "screen" });
    return place;
  }
  await expect(wanted).toBeChecked();
  const withPicture = await onPaper();
  await wanted.uncheck();
  await expect(picture).toHaveCount(0);
  expect(await onPaper()).toEqual(withPicture);
  await wanted.check();
  await expect(picture).toBeVisible();
  await member.page.clock.setFixedTime(Date.now() + DAY_MS);
  await comeBack(member.page);
  await expect(picture).toHaveCount(0);

  await button(page, "Deactivate").click();
  await expect(page.locator("picture")).toHaveCount(0);
  await confirm(page, page.getByRole("listitem").filter({ hasText: "Snow" }), "Delete");
  await told(page, "No backgrounds uploaded yet.");
});

test("an edited text reaches a member, also offline, who never downloads the console", async ({
  site,
  device,
  newDevice,
}) => {
  const page = await openConsole(device, site, "tab=translations");
  await page.getByRole("searchbox").fill("HOME.greeting");
  await page.keyboard.press("Enter");
  await page
    .getByRole("list", { name: "Translations" })
    .getByRole("button", { name: "Hello, {{name}}" })
    .click();
  const inEnglish = page.getByRole("region", { name: "Edit translation" }).getByLabel("English");
  await inEnglish.fill("Ahoy");
  await button(page, "Save Changes").click();
  await told(page, "Failed to save translations");
  await told(page, "The text has to keep {{name}}");
  await inEnglish.fill("Ahoy, {{name}}");
  await button(page, "Save Changes").click();
  await told(page, "Translations saved successfully");

  const member = await newDevice();
  const scripts = new Set<string>();
  member.line.failWith = ({ url = "" }) =>
    void (url.endsWith(".js") && scripts.add(new URL(url).pathname));
  await member.joinAndGoOffline(site.origin);
  await member.page.reload();
  await told(member.page, "Ahoy, Sample");
  expect(scripts.size).toBeGreaterThan(50);
  for (const path of scripts) {
    const code = await readFile(`dist/web${path}`, "utf8");
    const signs = [ADMIN_API, english.admin.users.title, icelandic.admin.users.title];
    expect(
      signs.filter((sign) => code.includes(sign)),
      path,
    ).toEqual([]);
  }

  await button(page, "Delete").click();
  await told(page, "Translation deleted successfully");
  await member.setOffline(false);
  await told(member.page, "Hello, Sample");
});

test("an admin answers a member's mail, gives and takes the role, and deletes them", async ({
  site,
  device,
  newDevice,
}) => {
  const member = await newDevice();
  const { email } = await member.join(site.origin);
  const page = await openConsole(device, site, "tab=users");
  await page.getByRole("searchbox").fill(email);
  await told(page, "1–1 of 1");
  await button(page, "Support").click();
  await expect(dialogOf(page)).toContainText("On trial");
  await expectNoViolations(page, "Support");
  await confirm(page, dialogOf(page), "Extend trial");
  await expect(dialogOf(page)).toContainText("The trial has been extended");
  await button(page, "Close").click();
  await button(page, "Edit").click();
  await expect(button(page, "Save Changes")).toBeInViewport({ ratio: 1 });
  await page.getByLabel("First Name").fill("=Anna");
  await button(page, "Process Deletion Request").click();
  await expectNoViolations(page, "Edit User");
  device.line.setDown(true);
  await button(page, "Save Changes").click();
  await expect(dialogOf(page).getByRole("alert")).toBeInViewport({ ratio: 1 });
  device.line.setDown(false);
  await button(page, "Save Changes").click();
  await expect(rowOf(page, email)).toContainText("Deletion Requested");
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Export CSV").click(),
  ]);
  expect(await readFile(await file.path(), "utf8")).toContain(`"${email}","'=Anna"`);

  await openTab(page, "Roles");
  await button(page, "Add Admin").click();
  await page.getByLabel("User Email").fill(email);
  await page.keyboard.press("Enter");
  await told(page, "Admin role added successfully");
  await member.page.goto("/admin");
  await expect(heading(member.page, "Website Visits")).toBeVisible();
  await button(rowOf(page, email), "Remove Role").click();
  await told(page, "Role removed successfully");
  await openTab(member.page, "Users");
  await told(member.page, "Hello, =Anna");

  await openTab(page, "Users");
  await button(rowOf(page, email), "Delete").click();
  await page.route(
    "**/users/delete",
    (route) => route.fulfill({ status: 403, json: { code: "sign-in-again", message: "" } }),
    { times: 1 },
  );
  await button(page, "Delete User").click();
  await dialogOf(page).getByLabel("Password").fill(owner.password);
  await button(page, "Sign in").click();
  await told(page, "User deleted successfully");
  // Signing in again has ended the session that the other tests borrow.
  owner.headers.Cookie = (await signIn(site.origin, owner))[0]?.split(";")[0] ?? "";
  await member.page.reload();
  await expect(member.page).toHaveURL("/welcome");
  await openTab(page, "Audit log");
  await expect(rowOf(page, "Deleted a user")).toContainText(`${OWNER_EMAIL}`);
  await expect(rowOf(page, "Extended a trial")).toContainText("Deleted account");
  await page.getByRole("searchbox").fill("removed an admin");
  await told(page, "1–1 of 1");
});

test("a new code discounts a member's payment, and the admin manages what came of it", async ({
  request,
  site,
  device,
  newDevice,
}) => {
  const page = await openConsole(device, site, "tab=billing&view=discounts");
  await page.getByLabel("Percentage").fill("101");
  await button(page, "Create code").click();
  for (const text of [
    "Code is required",
    "Percentage must be between 1 and 100",
    "Please fix the form errors",
  ])
    await told(page, text);
  await page.getByLabel("Code", { exact: true }).fill("half");
  await page.getByLabel("Percentage").fill("50");
  await button(page, "Create code").click();
  await expect(rowOf(page, "HALF")).toContainText("50% discount");

  const member = await newDevice();
  const { email, headers } = await member.join(site.origin);
  const order = await request.post(`${site.origin}/api/v1/billing/checkout`, {
    headers,
    data: { plan: "monthly", code: "half" },
  });
  site.paddle.books.pay((await order.json()).transactionId);
  site.paddle.books.advance(32 * DAY_MS);
  await openTab(page, "Transactions");
  await expect(async () => {
    await button(page, "Refresh").click();
    await expect(rowOf(page, "$3.00")).toContainText(email, { timeout: 1000 });
  }).toPass();

  await openTab(page, "Subscriptions");
  for (const [action, shown] of [
    ["Add discount", "10% off"],
    ["Pause subscription", "will pause"],
  ] as const) {
    await button(page, "Manage subscription").click();
    await page.getByLabel("Action").selectOption(action);
    await button(page, action).click();
    await expect(rowOf(page, email)).toContainText(shown);
  }
  await link(member.page, "Settings").click();
  await told(member.page, "Your subscription and your access pause on");
  await button(page, "Manage subscription").click();
  await page.getByLabel("Action").selectOption("Cancel subscription");
  await page.getByLabel("End it at once").check();
  await expect(dialogOf(page)).toContainText("It ends now");
  await page.getByLabel("Action").selectOption("Refund");
  await expect(dialogOf(page)).toContainText(/refund \$3\.00, paid on \w{3} \d+, \d{4}/);
  await expectNoViolations(page, "Manage subscription");
  await button(page, "Back").click();

  // A dialog outlasts its button, and says why its action can no longer be done.
  await openTab(page, "Transactions");
  site.paddle.mishap = (call) => (call === "POST /adjustments" ? "lost" : undefined);
  await confirm(page, rowOf(page, "$3.00"), "Refund");
  await told(page, "Paddle does not answer");
  site.paddle.mishap = () => undefined;
  await button(dialogOf(page), "Refund").click();
  await expect(rowOf(page, "$3.00")).toContainText("Refund pending");
  await expect(dialogOf(page)).toContainText("A refund is waiting for Paddle's approval");
  await button(page, "Cancel").click();
  await openTab(page, "Subscriptions");
  await button(page, "Manage subscription").click();
  await page.getByLabel("Action").selectOption("Refund");
  await expect(dialogOf(page)).toContainText("A refund is waiting for Paddle's approval");
  await expect(button(dialogOf(page), "Refund")).toBeDisabled();
  await button(page, "Back").click();
  await openTab(page, "Audit log");
  await expect(rowOf(page, "Paddle does not answer")).toContainText("Refunded a payment");

  await openTab(page, "Testing");
  await button(page, "Test Webhook Endpoint").click();
  await told(page, "Webhook event stored in database!");
  await button(page, "Test Subscription Status Check").click();
  await told(page, "$60.00");
  await page.getByLabel("User Email").last().fill(email);
  await button(page, "Look Up Subscription").click();
  await told(page, "User subscription found!");
  await page.getByLabel("Test Subscription ID").fill(site.paddle.books.subscriptions[0]?.id ?? "");
  await button(page, "Test Link Subscription").click();
  await told(page, "belongs to an account already");
});

test("every tab and sub-tab fits a small phone in Icelandic, axe finds nothing, and an error is counted without its text", async ({
  site,
  newDevice,
}) => {
  const device = await newDevice({ ...PHONE, colorScheme: "dark" });
  await device.page.addInitScript(() => localStorage.setItem("dagbok.language", '"is"'));
  const page = await openConsole(device, site, "tab=analytics&view=errors");
  await told(page, icelandic.admin.analytics.noErrors);
  const reported = page.waitForRequest("**/analytics/error");
  await page.evaluate(() => {
    const error = new RangeError("Dear diary");
    error.stack = `RangeError: Dear diary\n    at ${location.origin}/assets/a.js:1:2`;
    dispatchEvent(new ErrorEvent("error", { error }));
  });
  expect((await reported).postData()).not.toContain("diary");
  await (await reported).response();
  await button(page, icelandic.admin.refresh).click();
  await told(page, "RangeError at a.js:1");

  async function inspect(name: string): Promise<void> {
    await expect(page.getByRole("status", { name: "Hleður…" })).toHaveCount(0);
    await expectNoViolations(page, name);
    expect
      .soft(await page.evaluate(() => document.documentElement.scrollWidth), name)
      .toBeLessThanOrEqual(PHONE.viewport.width);
  }
  const { tabs, sections, analytics, billing, health } = icelandic.admin;
  const views: Record<string, object> = {
    analytics: analytics.views,
    billing: billing.views,
    health: health.metrics,
  };
  for (const [tab, name] of Object.entries(tabs)) {
    await page.getByRole("combobox", { name: sections }).selectOption(name);
    await expect(page).toHaveURL(`/admin?tab=${tab}`);
    await inspect(tab);
    for (const view of Object.keys(views[tab] ?? {}).slice(1)) {
      await page.getByRole("combobox", { name, exact: true }).selectOption(view);
      await expect(page).toHaveURL(`/admin?tab=${tab}&view=${view}`);
      await inspect(`${tab} ${view}`);
    }
  }
});
