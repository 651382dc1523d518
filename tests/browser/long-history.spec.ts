import type { Page } from "@playwright/test";
import { day } from "#tests/support/todos.ts";
import { sendRecords } from "../../scripts/samples/account.ts";
import { button, entriesOf, link } from "./support/device.ts";
import { entryRecords } from "./support/entries.ts";
import { expect, test } from "./support/fixtures.ts";
import { box, recordsOf, rowsOf, tasksOf } from "./support/plans.ts";

const OLD_ENTRY = { day: "2020-05-01", title: "Harbour" };

/** What a browser tells a page as it goes into the back-forward cache, and as it comes out. */
const transit = (page: Page, type: "pagehide" | "pageshow") =>
  page.evaluate((name) => dispatchEvent(new PageTransitionEvent(name, { persisted: true })), type);

test("a journal that comes back from the browser's cache shows what another tab wrote meanwhile", async ({
  site,
  device,
}) => {
  await device.join(site.origin, entryRecords([OLD_ENTRY]));
  const cached = await device.context.newPage();
  await cached.goto("/journal");
  await expect(entriesOf(cached)).toContainText(["Harbour"]);

  await transit(cached, "pagehide");
  await device.writeEntry("Meanwhile", "Written in the other tab.");
  await transit(cached, "pageshow");
  await expect(entriesOf(cached)).toContainText(["Meanwhile", "Harbour"]);
});

test("a journal that is kept between visits follows another tab and another device", async ({
  site,
  device,
  newDevice,
}) => {
  const { page } = device;
  const account = await device.join(site.origin, entryRecords([OLD_ENTRY]));
  await link(page, "Journal").click();
  await expect(entriesOf(page)).toContainText(["Harbour"]);
  await link(page, "Settings").click();

  const second = await newDevice();
  await second.signIn(account);
  await second.writeEntry("From afar", "Written on another device.");
  await link(page, "Journal").click();
  await expect(entriesOf(page)).toContainText(["From afar", "Harbour"]);

  const tab = await device.context.newPage();
  await tab.goto("/journal");
  await entriesOf(tab).filter({ hasText: "Harbour" }).click();
  await button(tab, "Move to the trash").click();
  await expect(entriesOf(page)).toHaveCount(1);
  await button(tab, "Undo").click();
  await expect(entriesOf(page)).toHaveCount(2);

  // Of a write this large, the database does not tell which records it touched.
  const many = Array.from({ length: 60 }, () => ({ day: "2021-01-01", title: "Imported" }));
  await sendRecords(site.origin, account, entryRecords(many));
  await expect(entriesOf(page).nth(1)).toContainText("Imported");
});

test("a task that is put away comes back in each tab when another device unticks it", async ({
  site,
  device,
  newDevice,
}) => {
  const done = { date: day("2020-05-01") };
  const account = await device.join(site.origin, recordsOf(tasksOf({ title: "Paint", done })));
  const [tab, second] = [await device.context.newPage(), await newDevice()];
  await second.signIn(account);
  for (const each of [device.page, tab, second.page]) await each.goto("/todos?view=inbox");

  await button(second.page, "Finished (1)").click();
  await box(second.page, "Paint").click();
  for (const each of [device.page, tab]) {
    await expect(rowsOf(each, "Inbox")).toContainText(["Paint"]);
    await expect(button(each, "Finished (1)")).toBeHidden();
  }
});
