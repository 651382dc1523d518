import { addDays } from "#core/time/day.ts";
import { listKind } from "#core/todos/list.ts";
import { daily, day } from "#tests/support/todos.ts";
import { sampleId, samplesOf } from "../../scripts/samples/plan-edits.ts";
import { button, heading, link, PHONE, titleOf } from "./support/device.ts";
import { NOW } from "./support/entries.ts";
import { expect, test } from "./support/fixtures.ts";
import {
  add,
  box,
  field,
  open,
  pickDay,
  pickHour,
  recordsOf,
  rowOf,
  rowsOf,
  tasksOf,
  tick,
  view,
} from "./support/plans.ts";

test.use({ deviceOptions: PHONE });
test.beforeEach(({ device }) => device.context.clock.setFixedTime(NOW));

const TODAY = { date: day("2026-03-05") };

test("a list is made and finished offline, and reveals its reward", async ({ site, device }) => {
  const { page } = device;
  await device.joinAndGoOffline(site.origin);
  await page.goto("/todos?view=lists");

  await add(page, "Name a new list", "Spring clean");
  await add(page, "Add a task", "Windows\n\n  Oven ");
  await button(page, "Reward, dates and more").click();
  await field(page, "Reward").fill("Cinema");
  await field(page, "Type").selectOption("Long-term");
  await field(page, "Priority").selectOption("High");
  await pickDay(page, "End date", 9);
  await pickDay(page, "Start date", 12);
  await expect(page.getByText("This ends before it starts")).toBeVisible();
  await pickDay(page, "Start date", 2);
  await tick(page, "Remind me");
  await field(page, "How long before").selectOption("1 day");

  await tick(page, "Windows");
  await expect(page.getByText("1 more, then: Cinema")).toBeVisible();
  await expect(page.getByText("The list is finished!")).toBeHidden();
  await tick(page, "Oven");
  await expect(page.getByText("The list is finished!")).toBeVisible();
  await expect(page.getByRole("main").getByText("You earned it: Cinema")).toBeVisible();
  await button(page, "Undo").click();
  await expect(box(page, "Oven")).not.toBeChecked();

  await page.reload();
  await button(page, "Reward, dates and more").click();
  await expect(field(page, "How long before")).toHaveValue("1440");
  await device.setOffline(false);
  await device.waitUntilSaved();
  await page.goto("/todos?view=lists");
  await expect(page.getByRole("region", { name: "Long-term" })).toContainText(
    /Spring clean.*Active.*4 days left.*High.*1 of 2/,
  );
});

test.describe(() => {
  test.use({ serviceWorkers: "block" });

  test("lists are filtered by status, and one in the trash takes its tasks along", async ({
    site,
    device,
  }) => {
    const { page } = device;
    const lists = samplesOf(listKind, [
      { title: "Summer", startDate: day("2026-06-01") },
      { title: "Taxes", endDate: day("2026-03-01") },
      { title: "Kitchen" },
      { title: "Move" },
    ]);
    const tasks = tasksOf(
      { title: "Pack", parentId: sampleId("Move"), done: TODAY },
      { title: "Find receipts", parentId: sampleId("Taxes"), when: TODAY },
      {
        title: "Pill",
        parentId: sampleId("Taxes"),
        repeat: daily("2026-03-05", { essential: true }),
      },
    );
    await device.join(site.origin, recordsOf(lists, tasks));
    await page.goto("/todos?view=lists");
    const shown = page.getByRole("heading", { level: 3 });
    await expect(shown).toHaveCount(3);
    for (const [status, title] of [
      ["Active", "Kitchen"],
      ["Upcoming", "Summer"],
      ["Completed", "Move"],
      ["Overdue", "Taxes"],
    ] as const) {
      await button(page, `${status} 1`).click();
      await expect(shown).toHaveText([title]);
    }

    await open(page, "Taxes");
    await button(page, "Move to the trash").click();
    await expect(page.getByText("Pill went with it, and will not be asked for.")).toBeVisible();
    await view(page, "Today");
    await expect(page.getByText("Nothing is planned for today")).toBeVisible();
    await page.goto("/data-management");
    await rowOf(page, "Taxes").getByRole("button", { name: "Restore" }).click();
    await link(page, "Home").click();
    await expect(box(page, "Find receipts")).toBeVisible();
  });

  test("a title is enough for the inbox, and every other field can follow", async ({
    site,
    device,
  }) => {
    const { page } = device;
    await device.join(site.origin, recordsOf(samplesOf(listKind, [{ title: "Errands" }])));
    await page.goto("/todos?view=inbox");
    await add(page, "Add a task", " ");
    await expect(page.getByRole("alert")).toHaveText("This field is required");
    await field(page, "Add a task").fill("<b>Passport</b>");
    await page.reload();
    await button(page, "Add").click();
    await expect(rowsOf(page, "Inbox")).toHaveText([/^<b>Passport<\/b>/]);

    await open(page, "Passport");
    await button(page, "Details").click();
    await pickDay(page, "Planned day", 10);
    await button(page, "Add a time").click();
    await pickHour(page, "Time", "14");
    await pickDay(page, "Deadline", 20);
    await field(page, "Estimate in minutes").pressSequentially("7:30");
    await expect(page.getByText(/whole number/)).toBeVisible();
    await device.waitUntilSaved();
    await expect(page.getByText("7 min")).toBeHidden();
    await field(page, "Estimate in minutes").fill("90");
    await field(page, "Priority").selectOption("High");
    await field(page, "List").selectOption("Errands");
    await add(page, "Add a step", "Photo\nForm");
    await tick(page, "Photo");
    await page.getByRole("textbox", { name: "Notes" }).fill("Bring the old one");
    await button(page, "Back").click();

    await expect(page.getByText("Get it out of your head")).toBeVisible();
    await view(page, "Later");
    await expect(rowsOf(page, "Later")).toContainText([
      /15 days left.*10.*14:00.*1 h 30 min.*High.*1 of 2.*Errands/,
    ]);
    await page.reload();
    await open(page, "Passport");
    await expect(page.getByRole("textbox", { name: "Notes" })).toHaveValue("Bring the old one");
  });

  test("tasks are reordered by finger, key and button, and put off with one tap", async ({
    site,
    device,
  }) => {
    const { page, context } = device;
    const tasks = ["Call", "Post", "Shop"].map((title) => ({ title, when: TODAY }));
    await device.join(site.origin, recordsOf(tasksOf(...tasks)));
    await page.goto("/todos");
    const expectOrder = (...titles: string[]) =>
      expect(rowsOf(page, "Today")).toContainText(titles);

    const [from, to] = [
      await button(page, "Move Call").boundingBox(),
      await button(page, "Move Shop").boundingBox(),
    ];
    if (!from || !to) throw new Error("The handles are not on the screen");
    const screen = await context.newCDPSession(page);
    for (let step = 0; step <= 10; step += 1) {
      const touchPoints = [{ x: from.x + 20, y: from.y + 20 + ((to.y - from.y) * step) / 10 }];
      const type = step === 0 ? "touchStart" : "touchMove";
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await expect(async () => {
      expect((await button(page, "Move Shop").boundingBox())?.y).toBeLessThan(to.y);
    }).toPass();
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expectOrder("Post", "Shop", "Call");

    await button(page, "Move Post").press("ArrowDown");
    for (const key of ["ArrowUp", "ArrowDown", "ArrowDown"]) await page.keyboard.press(key);
    await expect(page.getByText("Now number 3 of 3")).toBeAttached();
    await expectOrder("Shop", "Call", "Post");
    await button(page, "Move Post").press("Enter");
    await button(page, "Move up").click();
    await expectOrder("Shop", "Post", "Call");
    await expect(page.getByText("Now number 2 of 3")).toBeAttached();
    await device.waitUntilSaved();
    await page.reload();
    await expectOrder("Shop", "Post", "Call");

    await rowOf(page, "Shop").getByRole("button", { name: "Next week" }).click();
    await rowOf(page, "Call").getByRole("button", { name: "Tomorrow" }).click();
    await expect(rowsOf(page, "Today")).toContainText(["Post"]);
    await view(page, "Later");
    await expect(rowsOf(page, "Later").getByRole("link")).toHaveText([
      /Call.*Tomorrow/,
      /Shop.*Mon/,
    ]);
  });

  test("after a month away Home shows no pile, and one tap clears what is left over", async ({
    site,
    device,
  }) => {
    const { page } = device;
    const when = { date: day("2026-02-01") };
    const old = Array.from({ length: 40 }, (_, index) => ({ title: `Old ${index}`, when }));
    const due = { title: "Tax return", when, deadline: TODAY.date };
    await device.join(site.origin, recordsOf(tasksOf(...old, due)));
    await expect(page.getByText("6 things left for today.")).toBeVisible();
    await expect(box(page, "Tax return")).toBeVisible();
    await tick(page, "Old 0");
    await expect(box(page, "Old 5")).toBeVisible();

    await button(page, "Clear them from today").click();
    await expect(page.getByText("1 thing left for today.")).toBeVisible();
    await device.waitUntilSaved();
    await page.goto("/todos?view=inbox");
    await expect(rowsOf(page, "Inbox")).toHaveCount(41);
  });

  test("one device renames a task while another ticks it, and both hold", async ({
    site,
    device,
    newDevice,
  }) => {
    const account = await device.join(
      site.origin,
      recordsOf(tasksOf({ title: "Bins", when: TODAY })),
    );
    const laptop = await newDevice();
    await laptop.context.clock.setFixedTime(NOW);
    await laptop.signIn(account);
    await laptop.page.goto(`/todos?task=${sampleId("Bins")}`);
    await expect(titleOf(laptop.page)).toHaveValue("Bins");
    await expect(heading(device.page, "For today")).toBeVisible();
    await expect(box(device.page, "Bins")).toBeVisible();

    await Promise.all([device.setOffline(true), laptop.setOffline(true)]);
    await tick(device.page, "Bins");
    await titleOf(laptop.page).fill("Recycling");
    await Promise.all([device.setOffline(false), laptop.setOffline(false)]);
    await expect(box(device.page, "Recycling")).toBeChecked();
    await expect(box(laptop.page, "Recycling")).toBeChecked();
  });
});

test("tasks that were ticked long ago are found under Finished, and in the calendar", async ({
  site,
  device,
}) => {
  const { page } = device;
  const old = Array.from({ length: 60 }, (_, index) => {
    const when = { date: addDays(TODAY.date, -1 - index) };
    return { title: `Chore ${index + 1}`, when, done: when };
  });
  await device.join(site.origin, recordsOf(tasksOf(...old)));
  await page.goto("/todos?view=inbox");
  await button(page, "Finished (60)").click();
  await expect(rowsOf(page, "Finished")).toHaveCount(50);
  await button(page, "Show more").click();
  await expect(rowsOf(page, "Finished")).toContainText(old.map(({ title }) => title));

  await box(page, "Chore 60").click();
  await expect(rowsOf(page, "Inbox")).toContainText(["Chore 60"]);
  await expect(button(page, "Finished (59)")).toBeVisible();

  await page.goto("/calendar?view=day&date=2026-01-05");
  await expect(page.getByRole("main").getByText("Chore 59")).toBeVisible();
});
