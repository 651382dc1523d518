import { readFile } from "node:fs/promises";
import { button, entriesOf, heading, link, textOf, titleOf } from "./support/device.ts";
import { entryRecords, NOW } from "./support/entries.ts";
import { expect, test } from "./support/fixtures.ts";

// Nothing here reloads offline, and installing the app for each test is slow.
test.use({ serviceWorkers: "block" });

test.beforeEach(({ device }) => device.context.clock.setSystemTime(NOW));

const ENTRIES = entryRecords([
  { day: "2026-03-04", title: "Þórsmörk", content: "Góður dagur", mood: "happy", tags: ["ganga"] },
  { day: "2026-03-02", title: "Rain", mood: "sad", tags: ["work", "2026"], favorite: true },
  { day: "2026-01-20", title: "Winter", mood: "happy", tags: ["work"] },
  { day: "2025-03-05", title: "Last spring", mood: "calm" },
]);

test("one tap saves a mood, and energy, tags and words join that same entry", async ({
  site,
  device,
}) => {
  const { page } = device;
  await device.join(site.origin, ENTRIES);
  await button(page, "Sad").click();
  await button(page, "Very happy").click();
  await button(page, "High").click();
  const tags = page.getByRole("group", { name: "Tags" }).getByRole("button");
  await expect(tags.first()).toHaveText("work");
  await tags.first().click();
  await page.getByLabel("Add a tag").fill("#Ganga, sund");
  await page.keyboard.press("Enter");
  await link(page, "Write about it").click();
  await textOf(page).fill("A few words");
  await button(page, "Back").click();

  const today = page.getByRole("region", { name: "Today in your journal" }).getByRole("listitem");
  await expect(today).toHaveText([/Very happy · High energyA few words#work\s#ganga\s#sund/]);
});

test("a check-in can be undone, and Done starts another", async ({ site, device }) => {
  const { page } = device;
  await device.join(site.origin);
  const today = page.getByRole("region", { name: "Today in your journal" }).getByRole("listitem");
  await button(page, "Angry").click();
  await expect(today).toHaveCount(1);
  await button(page, "Undo").click();
  await expect(today).toHaveCount(0);
  await button(page, "Tired").click();
  await button(page, "Done").click();
  await device.waitUntilSaved();
  await page.reload();
  await button(page, "Calm").click();
  await expect(today).toHaveText([/Calm/, /Tired/]);
  await page.keyboard.press("Control+z");
  await expect(today).toHaveText([/Tired/]);
});

test("search ignores accents, and filters narrow by mood, tag and favourite", async ({
  site,
  device,
}) => {
  const { page } = device;
  await device.join(site.origin, ENTRIES);
  await link(page, "Journal").click();
  await expect(page.getByRole("region", { name: "On this day" })).toContainText(
    "1 year ago · CalmLast spring",
  );

  for (const query of ["thorsmork", "ÞÓRS", "godur dag"]) {
    await page.getByRole("searchbox").fill(query);
    await expect(entriesOf(page)).toHaveText([/Þórsmörk/]);
  }
  await page.getByRole("searchbox").fill("nowhere");
  await expect(heading(page, "Nothing matches")).toBeVisible();
  await button(page, "Clear filters").click();

  await page.getByLabel("Mood", { exact: true }).selectOption("Happy");
  await expect(entriesOf(page)).toHaveText([/Þórsmörk/, /Winter/]);
  await page.getByLabel("Tag", { exact: true }).selectOption("work");
  await expect(entriesOf(page)).toHaveText([/Winter/]);
  await button(page, "Clear filters").click();
  await button(page, "Favourites").click();
  await page.getByLabel("Tag", { exact: true }).selectOption("2026");
  await page.reload();
  await expect(entriesOf(page)).toHaveText([/Rain/]);
});

test("a long list keeps few rows in the page, jumps to a month, and comes back to it", async ({
  site,
  device,
}) => {
  const { page } = device;
  const days = Array.from({ length: 900 }, (_, days) =>
    Temporal.PlainDate.from("2026-03-05").subtract({ days }).toString(),
  );
  await device.join(site.origin, entryRecords(days.map((day) => ({ day, title: `On ${day}` }))));
  await link(page, "Journal").click();
  await expect(page.getByText("900 entries")).toBeAttached();
  expect(await entriesOf(page).count()).toBeLessThan(40);

  await page.getByLabel("Go to month").selectOption("June 2024");
  await expect(heading(page, "June 2024")).toBeInViewport();
  const entry = entriesOf(page).filter({ hasText: "On 2024-06-28" });
  await entry.click();
  await expect(titleOf(page)).toHaveValue("On 2024-06-28");
  await page.goBack();
  await expect(entry).toBeFocused();
  await expect(entry).toBeInViewport();
});

test("an entry can be given any date, and an untouched one leaves nothing behind", async ({
  site,
  device,
}) => {
  const { page } = device;
  await device.join(site.origin);
  await link(page, "New entry").click();
  await button(page, "Back").click();
  await link(page, "New entry").click();
  await titleOf(page).fill("Long ago");
  const when = page.getByRole("button", { name: /^Date and time/ });
  await when.click();
  await page.getByLabel("Year", { exact: true }).selectOption("1999");
  await button(page, "Friday 5 March 1999").press("ArrowDown");
  await page.keyboard.press("Enter");
  await page.getByLabel("Hour").selectOption("22");
  await button(page, "Done").click();
  await expect(when).toBeFocused();
  await expect(when).toContainText("Fri 12 Mar 1999, 22:");

  await link(page, "Journal").click();
  await expect(entriesOf(page)).toHaveText([/Long ago/]);
  await expect(heading(page, "March 1999")).toBeVisible();
});

test("Markdown is rendered, and script or HTML in an entry stays text", async ({
  site,
  device,
}) => {
  const { page } = device;
  await device.join(site.origin);
  const markup = `<img src=x onerror="alert(1)"><script>alert(2)</script>`;
  await device.writeEntry(
    markup,
    `**Bold** ${markup}\n\n[trap](javascript:alert(3)) ![far](https://example.com/a.png)`,
  );
  await button(page, "Preview").click();
  const main = page.getByRole("main");
  await expect(main.getByRole("strong")).toHaveText("Bold");
  await expect(main.getByRole("paragraph").first()).toHaveText(`Bold ${markup}`);
  await expect(main.getByRole("link")).toHaveText(["far"]);
  await expect(main.locator("img, script")).toHaveCount(0);

  await link(page, "Journal").click();
  await expect(entriesOf(page)).toContainText(markup);
  await expect(main.locator("img, script")).toHaveCount(0);
});

test("a deleted entry comes back by Undo or from the trash, until it is erased", async ({
  site,
  device,
}) => {
  const { page } = device;
  await device.join(site.origin, ENTRIES);
  async function deleteRain() {
    await device.openEntry("Rain");
    await button(page, "Move to the trash").click();
    await expect(entriesOf(page)).toHaveCount(3);
  }
  await deleteRain();
  await button(page, "Undo").click();
  await expect(entriesOf(page)).toHaveCount(4);

  await deleteRain();
  await link(page, "Data and trash").click();
  await expect(page.getByRole("region", { name: "Trash" })).toContainText(
    "RainEntry · 2 March 2026 · 30 days left",
  );
  await button(page, "Restore").click();
  await deleteRain();
  await link(page, "Data and trash").click();
  await button(page, "Empty the trash").click();
  await page.getByRole("dialog").getByRole("button", { name: "Erase for good" }).click();
  await expect(page.getByText("The trash is empty.")).toBeVisible();
});

test("words typed offline bring back an entry that another device erased", async ({
  site,
  device,
  newDevice,
}) => {
  const account = await device.join(site.origin);
  await device.writeEntry("Contested", "Old words.");
  await device.setOffline(true);
  await device.page.keyboard.type(" New words.");

  const second = await newDevice();
  await second.signIn(account);
  await second.openEntry("Contested");
  await button(second.page, "Move to the trash").click();
  await expect(heading(second.page, "Journal")).toBeVisible();
  await link(second.page, "Data and trash").click();
  await button(second.page, "Erase for good").click();
  await second.page.getByRole("dialog").getByRole("button", { name: "Erase for good" }).click();
  await expect(second.page.getByText("The trash is empty.")).toBeVisible();
  await second.waitUntilSaved();

  await device.setOffline(false);
  await link(second.page, "Journal").click();
  await expect(entriesOf(second.page)).toHaveText([/ContestedOld words. New words./]);
});

test("a downloaded copy fills another account, and loading it twice doubles nothing", async ({
  site,
  device,
  newDevice,
}) => {
  await device.join(site.origin, ENTRIES);
  await expect(device.page.getByText("Last spring")).toBeVisible();
  await link(device.page, "Data and trash").click();
  const download = device.page.waitForEvent("download");
  await button(device.page, "Download a copy").click();
  const buffer = await readFile(await (await download).path());

  const other = await newDevice();
  const { page } = other;
  await other.join(site.origin);
  await link(page, "Data and trash").click();
  async function load(bytes: Buffer) {
    const chooser = page.waitForEvent("filechooser");
    await button(page, "Choose a file").click();
    await (await chooser).setFiles({
      name: "copy.json",
      mimeType: "application/json",
      buffer: bytes,
    });
  }
  await load(buffer.subarray(0, 200));
  await expect(page.getByRole("alert")).toContainText("may be cut short");
  await load(buffer);
  await button(page, "Import").click();
  await expect(page.getByText("The import is done: 4 added.")).toBeVisible();
  await button(page, "Import more").click();
  await load(buffer);
  await expect(page.getByText("There is nothing new in this file.")).toBeVisible();
  await link(page, "Journal").click();
  await expect(entriesOf(page)).toHaveText([
    /ÞórsmörkGóður dagur#/,
    /Rain/,
    /Winter/,
    /Last spring/,
  ]);
});

test("every part of the mood history leads to its entries", async ({ site, device }) => {
  const { page } = device;
  await device.join(site.origin, ENTRIES);
  await link(page, "Mood history").click();
  async function follow(region: string, name: RegExp, titles: RegExp[]) {
    await page.getByRole("region", { name: region }).getByRole("link", { name }).click();
    await expect(entriesOf(page)).toHaveText(titles);
    await page.goBack();
  }

  await expect(page.getByText("By day. Average 3 of 5")).toBeVisible();
  await page.getByRole("slider").press("ArrowLeft");
  await follow("Mood over time", /2 March 2026 Sad, 2 of 5, 1 entry/, [/Rain/]);
  await button(page, "Earlier period").click();
  await follow("Share of each mood", /Happy 100%/, [/Winter/]);

  await page.getByRole("radio", { name: "3 months" }).click();
  await follow("Share of each mood", /Happy 67%/, [/Þórsmörk/, /Winter/]);
  await page.getByRole("radio", { name: "All time" }).click();
  await follow("By weekday", /Wednesday 4.0/, [/Þórsmörk/, /Last spring/]);
  await button(page, "Earlier year").click();
  await follow("Year in pixels", /5 March 2025/, [/Last spring/]);
});

test("many years on this day show as the latest three, and the rest on request", async ({
  site,
  device,
}) => {
  const { page } = device;
  const years = ["2025", "2024", "2023", "2022", "2021"];
  await device.join(
    site.origin,
    entryRecords(years.map((title) => ({ title, day: `${title}-03-05` }))),
  );
  const shown = page.getByRole("region", { name: "On this day" }).getByRole("listitem");
  await expect(shown).toHaveText([/2025/, /2024/, /2023/]);
  await button(page, "Show more").click();
  await expect(shown).toHaveCount(5);
});
