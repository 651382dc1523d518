import { readFile } from "node:fs/promises";
import { CONTENT_PATHS } from "#core/content/protocol.ts";
import { button, link, titleOf } from "./support/device.ts";
import { expect, test } from "./support/fixtures.ts";

async function stateOf(sample: string, origin: string) {
  const file = new URL(`../frozen/${sample}/local-storage.json`, import.meta.url);
  const localStorage = Object.entries(JSON.parse(await readFile(file, "utf8"))).map(
    ([name, value]) => ({ name, value: JSON.stringify(value) }),
  );
  return { storageState: { cookies: [], origins: [{ origin, localStorage }] } };
}

test("what version 1 kept in localStorage opens whole: session, choices and a draft", async ({
  site,
  newDevice,
}) => {
  const { page } = await newDevice(await stateOf("browser-storage-v1", site.origin));
  await page.goto("/journal");
  await expect(page.getByRole("list", { name: "Færslur" })).toHaveText(
    "Mars 2026Fim. 5. mar. 13:05DrögSíðustu orðin 🌋",
  );
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(link(page, "Þróun líðanar")).toHaveCount(0);
});

test("version 2 also kept what was typed and not yet added", async ({ site, newDevice }) => {
  const { page } = await newDevice(await stateOf("browser-storage-v2", site.origin));
  await page.goto("/todos?view=inbox");
  await expect(page.getByLabel("Add a task")).toHaveValue("Hringja í mömmu\nPost");
});

test("version 3 also kept how the calendar is shown", async ({ site, newDevice }) => {
  const { page } = await newDevice(await stateOf("browser-storage-v3", site.origin));
  await page.goto("/calendar");
  await expect(page.getByRole("radio", { name: "Agenda" })).toBeChecked();
  await expect(button(page, "Exercise")).toHaveAttribute("aria-pressed", "false");
  await button(page, "New event").click();
  await expect(titleOf(page)).toHaveValue("Tannlæknir");
});

test("version 4 also kept how this device rings", async ({ site, newDevice }) => {
  const { page } = await newDevice(await stateOf("browser-storage-v4", site.origin));
  await page.goto("/settings?reminders=1");
  await expect(page.getByLabel("Sound", { exact: true })).not.toBeChecked();
  await expect(page.getByLabel("Vibration")).toBeChecked();
});

test("version 5 also kept the lock, which has closed since", async ({ site, newDevice }) => {
  const { page } = await newDevice(await stateOf("browser-storage-v5", site.origin));
  await page.goto("/settings?security=1");
  await page.getByRole("dialog").getByLabel("PIN").fill("4711");
  await button(page, "Unlock").click();
  await expect(page.getByRole("combobox", { name: "Lock after inactivity" })).toHaveValue("15");
});

test("version 6 also kept edited texts, that backgrounds are off, and the first run's step", async ({
  site,
  newDevice,
}) => {
  const { page, line } = await newDevice(await stateOf("browser-storage-v6", site.origin));
  line.failWith = ({ url }) => (url?.includes("/api/") ? 503 : undefined);
  await page.route("**/background?*", (route) => route.fulfill({ path: "docs/screenshot.png" }));
  await page.goto("/settings");
  await expect(page.getByRole("heading", { name: "Look and feel" })).toBeVisible();
  await expect(page.locator("picture")).toHaveCount(0);
  await page.getByRole("switch", { name: "Seasonal backgrounds" }).check();
  await expect(page.locator("picture")).toBeVisible();
  await link(page, "Home").click();
  await expect(page.getByRole("heading", { name: "Bring what you have" })).toBeVisible();

  const id = "7b1e3c44-2d5a-4f60-8a19-6c0d9e5f4a21";
  const announcements = [{ id, title: "Dismissed", content: "While offline" }];
  await page.route(`**${CONTENT_PATHS.current}`, (route) =>
    route.fulfill({ json: { announcements, backgrounds: [] } }),
  );
  const told = page.waitForRequest(`**${CONTENT_PATHS.seen}`);
  await page.reload();
  expect((await told).postDataJSON()).toEqual({ id });
});
