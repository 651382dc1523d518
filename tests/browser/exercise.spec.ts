import type { Page } from "@playwright/test";
import { complete } from "#core/exercise/completion.ts";
import { type ScheduleValues, scheduleKind } from "#core/exercise/schedule.ts";
import { create, put } from "#core/records/edits.ts";
import { SETTINGS_ID, settingsKind } from "#core/settings/settings.ts";
import { daySchema } from "#core/time/day.ts";
import { sampleId } from "../../scripts/samples/plan-edits.ts";
import { button, heading, link, PHONE } from "./support/device.ts";
import { NOW } from "./support/entries.ts";
import { expect, test } from "./support/fixtures.ts";
import {
  add,
  box,
  comeBackAt,
  field,
  open,
  pickDay,
  pickHour,
  recordsOf,
  tasksOf,
  tick,
} from "./support/plans.ts";

test.use({ deviceOptions: PHONE, serviceWorkers: "block" });
test.beforeEach(({ device }) => device.context.clock.setSystemTime(NOW));

const start = daySchema.parse("2026-01-01");
const DAILY = { frequency: "daily", start };

function planned(values: ScheduleValues & { activity: string }, ...done: string[]) {
  const id = sampleId(values.activity);
  return [
    create(scheduleKind, id, { rule: DAILY, ...values }),
    ...done.map((date) => complete({ ...values, id }, { date: daySchema.parse(date) })),
  ];
}

const main = (page: Page) => page.getByRole("main");
const notices = (page: Page) => page.getByRole("region", { name: "Notices" });
const linesOf = (page: Page, name: string) =>
  page.getByRole("region", { name, exact: true }).getByRole("listitem");
const notesOf = (page: Page) => page.getByRole("textbox", { name: "Notes" });

async function goTo(page: Page, name: string): Promise<void> {
  await button(page, "Menu").click();
  await page.getByRole("dialog").getByRole("link", { name }).click();
  await expect(heading(page, name)).toBeVisible();
}

async function undo(page: Page, said: string): Promise<void> {
  const toast = notices(page).getByRole("listitem").filter({ hasText: said });
  await toast.getByRole("button", { name: "Undo" }).click();
}

test("a member plans each kind of schedule", async ({ site, device }) => {
  const { page } = device;
  await device.join(site.origin);
  await goTo(page, "Exercise planner");
  await add(page, "Name an activity to plan", " ");
  await expect(page.getByRole("alert")).toHaveText("Please enter an activity name");
  await add(page, "Name an activity to plan", "Swim");
  await expect(main(page)).toContainText("Planned for today");
  await field(page, "Activity").press("End");
  for (const _ of "Swim") await page.keyboard.press("Backspace");
  await expect(page.getByRole("alert")).toHaveText("Please enter an activity name");
  await button(page, "Back").click();
  await main(page).getByRole("link", { name: "Swim" }).click();
  await field(page, "Activity").fill("");
  await field(page, "Activity").pressSequentially("Sea swim", { delay: 40 });
  await expect(field(page, "Activity")).toHaveValue("Sea swim");
  await field(page, "Minutes").fill("40");
  await button(page, "Add a time").click();
  await pickHour(page, "Time", "17");
  await expect(main(page)).toContainText("Daily · 17:00 · 40 min");

  await field(page, "How often").selectOption("Weekly, on chosen days");
  await button(page, "Mon").click();
  await expect(main(page)).toContainText("Mon, Thu · 17:00");
  await button(page, "Thu").click();
  await expect(main(page)).toContainText("Next: Mon 9 Mar");
  await undo(page, "Changed");
  await expect(main(page)).toContainText("Mon, Thu · 17:00");

  await field(page, "How often").selectOption("Weekly, on any days");
  await field(page, "Times a week").selectOption("2");
  await pickDay(page, "Start date", 20);
  await expect(main(page)).toContainText(/2 times a week.*Next: Fri 20 Mar/);

  await field(page, "How often").selectOption("Custom dates");
  await expect(main(page)).toContainText("No dates ahead");
  await button(page, "Thursday 12 March 2026").click();
  await button(page, "Saturday 14 March 2026").click();
  await expect(main(page)).toContainText("Next: Thu 12 Mar");
  await button(page, "Remove Thu 12 Mar").click();
  await expect(main(page)).toContainText("Next: Sat 14 Mar");

  await field(page, "How often").selectOption("Monthly");
  await field(page, "Day of the month").selectOption("31");
  await expect(main(page)).toContainText("Next: Tue 31 Mar");
  await button(page, "Back").click();
  await expect(linesOf(page, "Other days")).toHaveText([/Sea swim.*Monthly, on day 31/]);
  await comeBackAt(page, "2026-04-30T09:00");
  await expect(linesOf(page, "Today")).toHaveText([/Sea swim/]);
});

test("missed days erase nothing, and an earlier day can earn the reward", async ({
  site,
  device,
}) => {
  const { page } = device;
  const walk = planned({ activity: "Walk", minutes: 30 }, "2026-01-10");
  await device.join(site.origin, recordsOf(walk));
  await goTo(page, "Exercise planner");
  await open(page, "Walk");
  await button(page, "Target and reward").click();
  await field(page, "Target completions").fill("3");
  await field(page, "Reward").fill("new shoes");
  await expect(main(page)).toContainText("1 of 3 2 more, then: new shoes");
  await tick(page, "Walk");
  await expect(notices(page)).toContainText("Written in the exercise diary");

  await button(page, "Add an earlier day").click();
  await expect(button(page, "Friday 6 March 2026")).toBeDisabled();
  await button(page, "Monday 2 March 2026").click();
  await expect(notices(page)).toContainText("Target reached!You earned it: new shoes");
  await expect(main(page)).toContainText("3 of 3 You earned it: new shoes");
  await expect(linesOf(page, "Completions")).toHaveText([/^Today/, /^Mon 2 Mar/, /^Sat 10 Jan/]);

  await open(page, "Mon 2 Mar");
  await notesOf(page).fill("Saw a seal");
  await link(page, "Open the schedule").click();
  await expect(linesOf(page, "Completions").nth(1)).toContainText("Saw a seal");
  await button(page, "Take back: Mon 2 Mar").click();
  await expect(main(page)).toContainText("2 of 3 1 more, then: new shoes");
  await undo(page, "The entry is in the trash");
  await expect(linesOf(page, "Completions").nth(1)).toContainText("Saw a seal");

  await button(page, "Move to the trash").click();
  await expect(notesOf(page)).toHaveValue("Saw a seal");
  await goTo(page, "Exercise diary");
  await expect(linesOf(page, "Workouts")).toHaveCount(3);
  await goTo(page, "Data and trash");
  await expect(linesOf(page, "Trash")).toHaveText([/^WalkExercise schedule/]);
});

test("Home shows today's exercise by the member's day and week, unless it is hidden", async ({
  site,
  device,
}) => {
  const { page } = device;
  const twice = { frequency: "timesAWeek", timesAWeek: 2, start };
  await device.join(
    site.origin,
    recordsOf(
      [put(settingsKind, SETTINGS_ID, { weekStart: "sunday", dayStartsAt: "04:00" })],
      planned({ activity: "Swim", time: "17:30", rule: { ...DAILY, frequency: "weekly" } }),
      planned({ activity: "Walk", rule: twice }, "2026-03-01"),
      planned({ activity: "Climb", rule: twice }, "2026-03-01", "2026-03-02"),
    ),
  );
  const lines = linesOf(page, "Your day").getByRole("link");
  await expect(lines).toHaveText([/17:30 Swim/, /Any time Walk 1 of 2 this week/]);
  await expect(main(page)).toContainText("1 thing left for today.");
  await tick(page, "Walk");
  await expect(lines.last()).toContainText("Done · 2 of 2 this week");

  await comeBackAt(page, "2026-03-06T03:30");
  await tick(page, "Swim");
  await expect(main(page)).toContainText("That was everything for today.");
  await comeBackAt(page, "2026-03-06T04:00");
  await expect(lines).toHaveCount(0);
  await goTo(page, "Exercise diary");
  await expect(linesOf(page, "Workouts").first()).toHaveText("Swim Yesterday");

  await comeBackAt(page, "2026-03-08T09:00");
  await link(page, "Home").click();
  await expect(lines).toHaveText([/Climb|Walk/, /Climb|Walk/]);
  await goTo(page, "Settings");
  await box(page, "Exercise planner").click();
  await link(page, "Home").click();
  await expect(heading(page, "Your day")).toBeVisible();
  await expect(lines).toHaveCount(0);
});

test("Home follows ticks of tasks and exercise, which it reads at the same time", async ({
  site,
  device,
}) => {
  const { page } = device;
  const tasks = tasksOf(
    { title: "Bins", repeat: { unit: "day", every: 1, start } },
    { title: "Letter", when: { date: start } },
  );
  await device.join(site.origin, recordsOf(tasks, planned({ activity: "Walk" })));
  await expect(main(page)).toContainText("3 things left for today.");
  for (const name of ["Letter", "Walk", "Bins"]) await tick(page, name);
  await expect(main(page)).toContainText("That was everything for today.");
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("the diary takes workouts and completions, and charts their minutes", async ({
    site,
    device,
  }) => {
    const { page } = device;
    const swim = planned({ activity: "Swim", minutes: 40 }, "2026-01-06");
    await device.join(site.origin, recordsOf(swim));
    await expect(box(page, "Swim")).toBeVisible();
    await device.waitUntilInstalled();
    await device.setOffline(true);
    await page.goto("/exercise-diary");
    const [workouts, weeks] = [linesOf(page, "Workouts"), linesOf(page, "Minutes a week")];

    await add(page, "What did you do?", "Dance");
    await field(page, "Minutes").fill("25");
    await notesOf(page).fill("In the kitchen");
    await pickDay(page, "Day", 1);
    await button(page, "Back").click();
    await button(page, "Dance 25 min").click();
    await expect(workouts).toHaveText([
      "Dance 25 min Today",
      "Dance 25 min Sun 1 Mar · In the kitchen",
      "Swim 40 min Tue 6 Jan",
    ]);
    await expect(weeks.nth(6)).toContainText("23 February – 1 March 2026: 25 min, 1 workout");

    await goTo(page, "Exercise planner");
    await tick(page, "Swim");
    await goTo(page, "Exercise diary");
    await expect(weeks.last()).toContainText("2 March – 8 March 2026: 1 h 5 min, 2 workouts");
    await goTo(page, "Exercise planner");
    await box(page, "Swim").click();
    await expect(notices(page)).toContainText("Taken back");
    await page.goto("/exercise-diary");
    await expect(workouts).toHaveText([/^Dance/, /^Dance/, /^Swim/]);
    await expect(weeks.last()).toContainText("25 min, 1 workout");
    await button(page, "Earlier weeks").click();
    await expect(weeks.last()).toContainText("5 January – 11 January 2026: 40 min");

    await open(page, "In the kitchen");
    await button(page, "Move to the trash").click();
    await expect(workouts).toHaveCount(2);
    await goTo(page, "Data and trash");
    await expect(linesOf(page, "Trash")).toHaveText([/^DanceWorkout · 1 March 2026/]);
  });
});

test("two phones tick one day and it counts once, and no note is lost to an undo", async ({
  site,
  device,
  newDevice,
}) => {
  const account = await device.join(
    site.origin,
    recordsOf(planned({ activity: "Walk", target: 5 })),
  );
  const second = await newDevice(PHONE);
  await second.context.clock.setSystemTime(NOW);
  await second.signIn(account);
  const { page } = device;

  // Without the service worker, each screen has to be opened before the line goes down.
  await goTo(second.page, "Exercise diary");
  await goTo(second.page, "Exercise planner");
  await open(second.page, "Walk");
  await second.setOffline(true);
  await tick(second.page, "Walk");
  await tick(page, "Walk");
  await undo(page, "Written in the exercise diary");
  await expect(box(page, "Walk")).not.toBeChecked();
  await tick(page, "Walk");
  await open(second.page, "Today");
  await field(second.page, "Minutes").fill("35");
  await second.setOffline(false);
  await goTo(page, "Exercise diary");
  await expect(linesOf(page, "Workouts")).toHaveText(["Walk 35 min Today"]);
  await field(second.page, "Minutes").fill("");
  await expect(linesOf(page, "Workouts")).toHaveText(["Walk Today"]);

  await second.setOffline(true);
  await notesOf(second.page).fill("Saw a seal");
  await goTo(page, "Exercise planner");
  await expect(main(page)).toContainText("1 of 5");
  await box(page, "Walk").click();
  await expect(main(page)).toContainText("0 of 5");
  await second.setOffline(false);
  await button(second.page, "Count it again").waitFor();
  await goTo(page, "Exercise diary");
  await expect(linesOf(page, "Workouts")).toHaveText(["Walk Not counted Today · Saw a seal"]);
  await button(second.page, "Count it again").click();
  await expect(linesOf(page, "Workouts")).toHaveText(["Walk Today · Saw a seal"]);
});
