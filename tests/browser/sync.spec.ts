import { EventEmitter, once } from "node:events";
import { button, entriesOf, link, newCredentials, textOf, titleOf } from "./support/device.ts";
import { entryRecords } from "./support/entries.ts";
import { expect, test } from "./support/fixtures.ts";

test("a new member writes online and offline, and two browsers end with every word", async ({
  device,
  newDevice,
}) => {
  const { page } = device;
  const credentials = newCredentials();
  await page.goto("/");
  await link(page, "Try 30 days free").click();
  await device.fillSignUp(credentials);
  await device.skipFirstRun();
  await link(page, "New entry").click();
  await titleOf(page).fill("Harbour");
  await textOf(page).pressSequentially("Written online.");
  await device.waitUntilSaved();
  await device.waitUntilInstalled();

  await device.setOffline(true);
  await page.reload();
  await expect(textOf(page)).toHaveValue("Written online.");
  await textOf(page).press("Control+End");
  await page.keyboard.type(" Written offline.");
  await expect(button(page, "Offline, 1 unsent")).toBeVisible();
  await page.reload();
  await expect(textOf(page)).toHaveValue("Written online. Written offline.");
  await device.setOffline(false);
  await device.waitUntilSaved();

  const second = await newDevice();
  await second.signIn(credentials);
  await second.openEntry("Harbour");
  await expect(textOf(second.page)).toHaveValue("Written online. Written offline.");

  await Promise.all([device.setOffline(true), second.setOffline(true)]);
  await textOf(page).press("Control+Home");
  await page.keyboard.type("First: Þórsmörk 🌋. ");
  await button(page, "Happy").click();
  await textOf(second.page).press("Control+End");
  await second.page.keyboard.type(" Second adds this.");
  await button(second.page, "Favourite").click();
  await Promise.all([device.setOffline(false), second.setOffline(false)]);

  for (const each of [page, second.page]) {
    await expect(textOf(each)).toHaveValue(
      "First: Þórsmörk 🌋. Written online. Written offline. Second adds this.",
    );
    await expect(button(each, "Happy")).toHaveAttribute("aria-pressed", "true");
    await expect(button(each, "Favourite")).toHaveAttribute("aria-pressed", "true");
  }
});

test("on a line with 10 s of delay the app opens, stays signed in and loses nothing", async ({
  site,
  device,
  newDevice,
}) => {
  const { page } = device;
  const account = await device.join(site.origin);
  await device.waitUntilInstalled();
  const second = await newDevice();
  await second.signIn(account);

  device.line.delayMs = 10_000;
  let answers = 0;
  page.on("response", (response) => {
    if (response.url().includes("/api/")) answers += 1;
  });
  await page.goto("/journal?entry=new");
  answers = 0;
  await textOf(page).pressSequentially("Before the answer.");
  expect(answers).toBe(0);

  // What is typed while a request is under way must outlive that request's acknowledgement.
  await page.waitForRequest((request) => request.postData()?.includes('"entry"') ?? false);
  await page.keyboard.type(" During the answer.");
  await expect(second.page.getByText("Before the answer. During the answer.")).toBeVisible({
    timeout: 60_000,
  });
  await expect(textOf(page)).toHaveValue("Before the answer. During the answer.");
});

test("two tabs share one entry, and the caret stays where it was", async ({ site, device }) => {
  const { page } = device;
  await device.join(site.origin);
  await device.writeEntry("Tabs", "middle end");
  const tab = await device.context.newPage();
  await tab.goto(page.url());

  await textOf(page).press("Control+End");
  for (const _letter of " end") await page.keyboard.press("ArrowLeft");
  await textOf(tab).press("Control+Home");
  await tab.keyboard.type("start ");
  await expect(textOf(page)).toHaveValue("start middle end");
  await page.keyboard.type("!");
  await expect(textOf(tab)).toHaveValue("start middle! end");

  const locks = await page.evaluate(() => navigator.locks.query());
  expect(locks.held?.filter(({ name }) => name?.startsWith("dagbok-sync"))).toHaveLength(1);
  await tab.close();
  await page.keyboard.type("?");
  await device.waitUntilSaved();
});

test("a tab that is closed straight after typing keeps its last letter", async ({
  site,
  device,
  newDevice,
}) => {
  const account = await device.join(site.origin);
  await device.page.goto("/journal?entry=new");
  await titleOf(device.page).pressSequentially("Closing");
  await textOf(device.page).pressSequentially("Every last letter");
  await device.page.close();

  const reopened = await device.context.newPage();
  await reopened.goto("/journal");
  await expect(entriesOf(reopened)).toHaveText([/ClosingEvery last letter$/]);
  const second = await newDevice();
  await second.signIn(account);
  await expect(second.page.getByText("Every last letter")).toBeVisible();
});

test("an entry over 1 MB stays on the device, says why, and syncs once it is shorter", async ({
  site,
  device,
  newDevice,
}) => {
  const { page } = device;
  const account = await device.join(site.origin);
  const long = `${"þ".repeat(99)}\n`.repeat(5400);
  await device.writeEntry("Long", "Short at first");
  await textOf(page).evaluate((field: HTMLTextAreaElement, text) => {
    field.value = text;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }, long);
  await button(page, "Needs attention").click();
  await expect(page.getByRole("dialog")).toContainText("Long Too long to sync");
  await page.reload();
  expect(await textOf(page).inputValue()).toBe(long);

  await link(page, "Home").click();
  await button(page, "Tired").click();
  const second = await newDevice();
  await second.signIn(account);
  await expect(second.page.getByRole("link", { name: /Tired/ })).toBeVisible();

  await device.openEntry("Long");
  await textOf(page).fill("Short again");
  await device.waitUntilSaved();
  await expect(second.page.getByText("Short again")).toBeVisible();
});

test("a failing server needs attention, and gets the change when it is back", async ({
  site,
  device,
}) => {
  const { page } = device;
  await device.join(site.origin);
  device.line.failWith = ({ url }) => (url?.endsWith("/sync") ? 500 : undefined);
  await button(page, "Okay").click();
  await button(page, "Needs attention").click();
  await expect(page.getByRole("dialog")).toContainText("1 change is safe on this device");
  device.line.failWith = () => undefined;
  await expect(page.getByRole("dialog", { name: "Saved" })).toBeVisible();
});

test("a full disk is said aloud, and the words are stored when there is room", async ({
  site,
  device,
}) => {
  const { page } = device;
  await device.join(site.origin);
  await device.waitUntilInstalled();
  await page.goto("/journal?entry=new");
  // Chromium checks its quota only now and then, so the refusal is raised where it would be.
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("The disk is full", "QuotaExceededError");
    };
  });
  await textOf(page).fill("No room for this");
  await expect(page.getByRole("alert")).toContainText("This device is out of storage");

  await page.reload();
  await expect(textOf(page)).toHaveValue("No room for this");
  await device.waitUntilSaved();
});

test("the first write asks the browser to keep the storage", async ({ site, device }) => {
  await device.context.addInitScript(() => {
    navigator.storage.persist = async () => {
      document.documentElement.dataset.asked = "yes";
      return true;
    };
  });
  await device.join(site.origin);
  await button(device.page, "Okay").click();
  await expect(device.page.locator("html")).toHaveAttribute("data-asked", "yes");
});

test("a new device can use Home before its history has arrived, and shows progress", async ({
  site,
  device,
}) => {
  const today = Temporal.Now.plainDateISO("UTC");
  const history = Array.from({ length: 1200 }, (_, index) => ({
    day: today.subtract({ days: 1199 - index }).toString(),
    title: `Day ${index + 1}`,
  }));
  // The second page of history waits until the test lets it through.
  const gate = new EventEmitter();
  const opened = once(gate, "open");
  await device.context.route("**/api/v1/sync", async (route) => {
    if (route.request().postDataJSON().cursor) await opened;
    await route.continue();
  });
  await device.join(site.origin, entryRecords(history));

  await expect(device.page.getByText("Day 1200")).toBeVisible();
  await expect(
    device.page.getByRole("progressbar", { name: "Fetching your history" }),
  ).toBeVisible();
  gate.emit("open");
  await device.waitUntilSaved();
  await link(device.page, "Journal").click();
  await expect(device.page.getByText("1,200 entries")).toBeAttached();
});

test("a new device never calls a journal empty before the server has answered", async ({
  site,
  device,
}) => {
  const { page } = device;
  device.line.failWith = ({ url }) => (url?.endsWith("/sync") ? 503 : undefined);
  await device.join(site.origin);
  await link(page, "Journal").click();
  await expect(page.getByRole("heading", { name: "Fetching your history" })).toBeVisible();
  device.line.failWith = () => undefined;
  await expect(page.getByText("A blank page, no rules")).toBeVisible();
});
