import { daily } from "#tests/support/todos.ts";
import { sampleId } from "../../scripts/samples/plan-edits.ts";
import { button, link, PHONE } from "./support/device.ts";
import { expect, test } from "./support/fixtures.ts";
import {
  add,
  box,
  comeBackAt,
  field,
  open,
  pickHour,
  recordsOf,
  rowOf,
  rowsOf,
  tasksOf,
  tick,
  view,
} from "./support/plans.ts";

test.use({ deviceOptions: PHONE, serviceWorkers: "block" });

test("monthly from the 31st shows once when ignored, and is skipped and paused", async ({
  site,
  device,
}) => {
  const { page } = device;
  await page.clock.setFixedTime("2026-01-31T10:00:00Z");
  await device.join(site.origin);
  await page.goto("/todos");
  await add(page, "Add a task for today", "Rent");
  await open(page, "Rent");
  await tick(page, "Rent");
  await button(page, "Repeat").click();
  await field(page, "Repeats").selectOption("On a schedule");
  await field(page, "Unit").selectOption("Months");
  await expect(page.getByText(/Next: .*28 Feb/)).toBeVisible();
  await button(page, "Back").click();

  await comeBackAt(page, "2026-07-10T10:00");
  await expect(rowsOf(page, "Today")).toHaveText([/Rent.*30 Jun.*Monthly/]);
  await open(page, "Rent");
  await button(page, "Skip this one").click();
  await expect(page.getByText(/Next: .*31 Jul/)).toBeVisible();
  await button(page, "Pause").click();
  await expect(button(page, "Resume")).toBeVisible();
  await button(page, "Back").click();

  await comeBackAt(page, "2026-09-10T10:00");
  await expect(page.getByText("Nothing is planned for today")).toBeVisible();
  await view(page, "Later");
  await expect(rowsOf(page, "Later")).toHaveText([/Rent.*Paused/]);
  await open(page, "Rent");
  await button(page, "Resume").click();
  await expect(page.getByText(/30 Sep/)).toBeVisible();
});

test("a repeat comes back some days after it is finished, with its steps afresh", async ({
  site,
  device,
}) => {
  const { page } = device;
  await page.clock.setFixedTime("2026-03-05T10:00:00Z");
  await device.join(site.origin, recordsOf(tasksOf({ title: "Plants" })));
  await page.goto(`/todos?task=${sampleId("Plants")}`);
  await button(page, "Repeat").click();
  await field(page, "Repeats").selectOption("After I finish");
  await field(page, "Wait").fill("10");
  await expect(page.getByText("10 days after I finish")).toBeVisible();
  await add(page, "Add a step", "Fern");
  await tick(page, "Fern");

  await comeBackAt(page, "2026-03-08T10:00");
  await tick(page, "Plants");
  await expect(page.getByText(/Next: .*18 Mar/)).toBeVisible();
  await expect(box(page, "Fern")).toBeChecked();
  await comeBackAt(page, "2026-03-18T10:00");
  await expect(box(page, "Plants")).not.toBeChecked();
  await expect(box(page, "Fern")).not.toBeChecked();
});

test("medication shows when it was taken, and a missed dose is never asked for again", async ({
  site,
  device,
}) => {
  const { page } = device;
  await page.clock.setFixedTime("2026-03-05T07:00:00Z");
  await device.join(site.origin, recordsOf(tasksOf({ title: "Pill" })));
  await page.goto(`/todos?task=${sampleId("Pill")}`);
  await button(page, "Repeat").click();
  await field(page, "Repeats").selectOption("On a schedule");
  await tick(page, "Essential, like medication");
  await button(page, "Add a time").click();
  await pickHour(page, "Time 1", "08");
  await button(page, "Add another time").click();
  await pickHour(page, "Time 2", "20");
  await box(page, "Essential, like medication").click();
  await expect(page.getByRole("group", { name: "Time 2" })).toBeHidden();
  await tick(page, "Essential, like medication");
  await expect(button(page, "Tomorrow")).toBeHidden();
  await link(page, "Home").click();
  await expect(page.getByText("2 things left for today.")).toBeVisible();
  await device.setOffline(true);

  const row = rowOf(page, "Pill").first();
  await comeBackAt(page, "2026-03-05T08:12");
  await box(page, "Pill").dblclick();
  await expect(row).toContainText("08:00 · Done 08:12");
  await comeBackAt(page, "2026-03-05T14:03");
  await expect(page.getByText(/^14:03/)).toBeVisible();
  await box(page, "Pill").click();
  await expect(page.getByText("That one is on record")).toBeVisible();
  await comeBackAt(page, "2026-03-05T23:50");
  await expect(box(page, "Pill")).not.toBeChecked();
  await expect(row).toContainText("08:00 · Done 08:12");

  await comeBackAt(page, "2026-03-06T19:45");
  await tick(page, "Pill");
  await expect(row).toHaveText(/08:00 · Missed\s+20:00 · Done 19:45/);
  await expect(page.getByText("That was everything for today.")).toBeVisible();

  await device.setOffline(false);
  await open(page, "Pill");
  const yesterday = rowOf(page, "Yesterday");
  await expect(yesterday).toContainText(/08:00 Done 08:12.*20:00 Missed/);
  await yesterday.getByRole("button", { name: "I did do it" }).click();
  await expect(yesterday).toContainText(/20:00 Done/);
  await yesterday.getByRole("button", { name: "Take back" }).nth(1).click();
  await expect(yesterday).toContainText(/20:00 Missed/);
});

test("two devices tick the same occurrence, and it counts once", async ({
  site,
  device,
  newDevice,
}) => {
  const laptop = await newDevice();
  const both = [device, laptop];
  for (const { context } of both) await context.clock.setFixedTime("2026-03-05T10:00:00Z");
  const bins = tasksOf({ title: "Bins", repeat: daily("2026-03-05", { unit: "week" }) });
  await laptop.signIn(await device.join(site.origin, recordsOf(bins)));
  for (const each of both) {
    await each.page.goto(`/todos?task=${sampleId("Bins")}`);
    await expect(button(each.page, "Skip this one")).toBeVisible();
    await each.setOffline(true);
    await tick(each.page, "Bins");
  }
  for (const each of both) {
    await each.setOffline(false);
    await each.waitUntilSaved();
  }
  for (const { page } of both) {
    await page.reload();
    await expect(page.getByText(/Next: .*12 Mar/)).toBeVisible();
    await expect(page.getByRole("listitem").getByText("Done 10:00")).toHaveCount(1);
  }
});
