import { projectKind } from "#core/projects/project.ts";
import { listKind } from "#core/todos/list.ts";
import { day } from "#tests/support/todos.ts";
import { sampleId, samplesOf } from "../../scripts/samples/plan-edits.ts";
import { button, heading, PHONE } from "./support/device.ts";
import { NOW } from "./support/entries.ts";
import { expect, test } from "./support/fixtures.ts";
import {
  add,
  box,
  comeBackAt,
  field,
  open,
  pickDay,
  recordsOf,
  rowsOf,
  tasksOf,
  tick,
} from "./support/plans.ts";

test.use({ deviceOptions: PHONE });
test.beforeEach(({ device }) => device.context.clock.setFixedTime(NOW));

const PATTERN = { name: "pattern.txt", mimeType: "text/plain", buffer: Buffer.from("Knit two") };

test("a project takes every field offline, and shows its progress and next step", async ({
  site,
  device,
}) => {
  const { page } = device;
  await device.joinAndGoOffline(site.origin);
  await page.goto("/unfinished-projects");
  await expect(page.getByText("Something you started")).toBeVisible();
  const progress = page.getByRole("main").getByRole("progressbar");

  await add(page, "Name a new project", "Sweater");
  await field(page, "Motivation").fill("Warm by winter");
  await add(page, "Add a task", "Buy wool\nBody\nSleeves\nCollar");
  await expect(page.getByText("Next step: Buy wool")).toBeVisible();
  await tick(page, "Buy wool");
  await expect(page.getByText("Next step: Body")).toBeVisible();
  await expect(progress).toHaveAttribute("value", "25");

  await add(page, "What is in the way?", "No needles\nNo pattern");
  await tick(page, "No needles");
  await button(page, "Details").click();
  await field(page, "Description").fill("Grey, with a yoke");
  await field(page, "Priority").selectOption("Urgent");
  await field(page, "Category").selectOption("Personal");
  await expect(page.getByText(/Personal\s+Urgent\s+1 blocker/)).toBeVisible();
  await pickDay(page, "Start date", 2);
  await pickDay(page, "Target end date", 25);
  await pickDay(page, "Deadline", 30);
  await page.getByRole("textbox", { name: "Notes" }).fill("Needles of 4.5 mm");
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Add files").click();
  await (await chooser).setFiles(PATTERN);
  const files = page.getByRole("region", { name: "Attachments" }).getByRole("listitem");
  await expect(files).toHaveText([/pattern.txt.*Uploads when online/]);
  await button(page, "Status and progress").click();
  await field(page, "Progress comes from").selectOption("My own estimate");
  await field(page, "How far along").fill("60");
  await button(page, "Back").click();

  await device.setOffline(false);
  await device.waitUntilSaved();
  await page.reload();
  await expect(rowsOf(page, "Projects")).toHaveText([
    /Sweater.*Grey, with a yoke.*In progress.*Personal.*Urgent.*25 days left.*1 blocker.*60%.*Next step: Body/,
  ]);
  await field(page, "Category").selectOption("Work");
  await expect(page.getByText("No project is here")).toBeVisible();
  await field(page, "Category").selectOption("All");

  await open(page, "Sweater");
  await expect(page.getByRole("textbox", { name: "Notes" })).toHaveValue("Needles of 4.5 mm");
  await expect(files).toHaveText([/^pattern.txt(?!.*Upload)/]);
  await button(page, "Details").click();
  await expect(field(page, "Motivation")).toHaveValue("Warm by winter");
  await expect(button(page, "Start date")).toContainText("2 Mar");
  await expect(button(page, "Target end date")).toContainText("25 Mar");
  await button(page, "Status and progress").click();
  await field(page, "Status").selectOption("Completed");
  await expect(page.getByText("The project is finished!")).toBeVisible();
  await expect(field(page, "How far along")).toHaveValue("100");
  await button(page, "Back").click();
  await expect(page.getByText("No project is here")).toBeVisible();
  await field(page, "Status").selectOption("Completed");
  await expect(rowsOf(page, "Projects")).toHaveText([/Sweater.*100%/]);
});

test("Home has today's tasks, the day around now, and one project that has lain still", async ({
  site,
  device,
}) => {
  const { page } = device;
  const date = day("2026-03-05");
  const createdAt = "2026-02-01T10:00:00Z";
  const projects = samplesOf(projectKind, [
    { title: "Sweater", motivation: "Warm by winter", priority: "high", createdAt },
    { title: "Shed", createdAt, deadline: date },
  ]);
  const tasks = tasksOf(
    { title: "Stretch", when: { date, time: "08:00" }, done: { date, time: "08:05" } },
    { title: "Dentist", when: { date, time: "14:30" }, parentId: sampleId("Health") },
    { title: "Sleeves", projectId: sampleId("Sweater") },
    { title: "Not yet", when: { date: day("2026-03-06"), time: "09:00" } },
  );
  const lists = samplesOf(listKind, [{ title: "Health", reward: "Ice cream" }]);
  await device.join(site.origin, recordsOf(projects, lists, tasks));
  const card = (name: string) => page.locator("section").filter({ has: heading(page, name) });

  await expect(page.getByText("1 thing left for today.")).toBeVisible();
  await expect(card("For today")).toContainText(/Stretch.*Dentist.*1 more, then: Ice cream/);
  const timeline = card("Your day").getByRole("listitem");
  await expect(timeline).toHaveText([
    /08:00.*Stretch/,
    /13:05.*1 h 25 min free/,
    /14:30.*Dentist/,
    /Any time.*Shed.*Due today/,
  ]);
  await comeBackAt(page, "2026-03-05T15:00");
  await expect(timeline).toHaveText([/Stretch/, /Dentist/, /15:00.*Now/, /Shed/]);
  await tick(page, "Dentist");
  await expect(page.getByText("The list is finished!")).toBeVisible();
  await expect(box(page, "Not yet")).toBeHidden();

  await expect(card("Pick up again")).toContainText(/Sweater.*Warm by winter.*Next step: Sleeves/);
  await open(page, "Sweater");
  await expect(page.getByText("Resting for 32 days")).toBeVisible();
  await expect(page.getByText("“Warm by winter”")).toBeVisible();
  await tick(page, "Sleeves");
  await button(page, "Mark as completed").click();
  await expect(page.getByText("The project is finished!")).toBeVisible();
  await button(page, "Back").click();
  await expect(card("Pick up again")).toContainText("Shed");
});

test("two devices write in a project's description, and every word stays", async ({
  site,
  device,
  newDevice,
}) => {
  const laptop = await newDevice({ serviceWorkers: "block" });
  const shed = recordsOf(samplesOf(projectKind, [{ title: "Shed" }]));
  await laptop.signIn(await device.join(site.origin, shed));
  for (const [each, words] of [
    [device, "Red roof."],
    [laptop, "Two windows."],
  ] as const) {
    await each.page.goto(`/unfinished-projects?project=${sampleId("Shed")}`);
    await button(each.page, "Details").click();
    await each.setOffline(true);
    await field(each.page, "Description").fill(words);
  }
  for (const each of [device, laptop]) await each.setOffline(false);
  for (const { page } of [device, laptop]) {
    await expect(field(page, "Description")).toHaveValue(/^(?=.*Red roof\.)(?=.*Two windows\.)/);
  }
});
