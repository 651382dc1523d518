import type { Page } from "@playwright/test";
import { axeViolations } from "./support/axe.ts";
import { button, type Device, heading, link, newCredentials, PHONE } from "./support/device.ts";
import { expect, FULL_CHROMIUM, test } from "./support/fixtures.ts";
import { Notifications } from "./support/push.ts";

/** Safari on an iPhone has no push at all, until the app is opened from the Home Screen. */
function beAnIphone({ context }: Device, standalone: boolean) {
  return context.addInitScript((value) => {
    Object.defineProperty(navigator, "standalone", { value });
    if (!value) Reflect.deleteProperty(window, "PushManager");
  }, standalone);
}

async function expectToRead(page: Page, title: string): Promise<void> {
  await expect(heading(page, title)).toBeVisible();
  expect(await axeViolations(page), title).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth), title).toBe(
    PHONE.viewport.width,
  );
}

test("on an iPhone the first run goes on in the installed app, and ends with a test push", {
  tag: FULL_CHROMIUM,
}, async ({ site, newDevice }) => {
  const [safari, credentials] = [
    await newDevice({ ...PHONE, serviceWorkers: "block" }),
    newCredentials(),
  ];
  await beAnIphone(safari, false);
  await safari.page.goto("/welcome");
  await link(safari.page, "Try 30 days free").first().tap();
  await safari.fillSignUp(credentials);
  await expect(safari.page).toHaveURL("/start");
  await button(safari.page, "ÍS, Íslenska").tap();
  await expectToRead(safari.page, "Hvað viltu hafa hér?");
  await button(safari.page, "Dagatal").tap();
  await button(safari.page, "Halda áfram").tap();
  await safari.page.goto("/home");
  await expectToRead(safari.page, "Komdu með það sem þú átt");
  const handedOver = safari.page.waitForResponse(
    (response) => response.request().postData()?.includes("HandOver") ?? false,
  );
  await button(safari.page, "Halda áfram").tap();
  await expect(safari.page.getByText("Add to Home Screen")).toBeVisible();
  await expectToRead(safari.page, "Eigum við að minna þig á?");
  await handedOver;

  const app = await newDevice(PHONE);
  const { page } = app;
  const notifications = await Notifications.of(app, site.push);
  await beAnIphone(app, true);
  await page.goto("/auth");
  await app.fillSignIn(credentials);
  await button(page, "Turn on notifications").tap();
  await expect(page.getByText("Test sent.")).toBeVisible();
  expect(notifications.mailbox.received).toHaveLength(1);
  await button(page, "Go to Home").tap();
  await expect(heading(page, "How are you?")).toBeVisible();
  await expect(link(page, "Calendar")).toHaveCount(0);
  await button(page, "Try it").tap();
  await expect(page.getByRole("textbox", { name: "Add or find anything" })).toBeFocused();

  await page.goto("/home");
  await expect(heading(page, "How are you?")).toBeVisible();
  await page.goto("/settings");
  await link(page, "Instructions").tap();
  await button(page, "ÍS, Íslenska").tap();
  await expectToRead(page, "Leiðbeiningar");
});

test("an import in the first run has one way forward, which leads to the last step", async ({
  site,
  device,
}) => {
  const { page } = device;
  await device.join(site.origin);
  await page.goto("/start");
  await button(page, "Continue").click();
  await page.locator("input[type=file]").setInputFiles({
    name: "daylio.csv",
    mimeType: "text/csv",
    buffer: Buffer.from("full_date,time,mood,activities,note\n2026-02-03,20:15,frábært,,Sund\n"),
  });
  await expect(page.getByLabel("frábært (1)")).toBeVisible();
  await expect(button(page, "Continue")).toHaveCount(1);
  await button(page, "Continue").click();
  await expect(button(page, "Import")).toBeVisible();
  await expect(button(page, "Continue")).toHaveCount(0);

  await button(page, "Import").click();
  await expect(page.getByText("The import is done: 1 added.")).toBeVisible();
  await expect(page.getByRole("main").getByRole("link")).toHaveCount(0);
  await button(page, "Continue").click();
  await expect(heading(page, "Shall we remind you?")).toBeVisible();
});
