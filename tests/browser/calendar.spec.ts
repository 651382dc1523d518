import assert from "node:assert";
import { readFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";
import { eventKind } from "#core/calendar/event.ts";
import { scheduleKind } from "#core/exercise/schedule.ts";
import { create } from "#core/records/edits.ts";
import { seedText } from "#core/records/long-text.ts";
import { seriesEdit, timing } from "#tests/support/events.ts";
import { idOf } from "#tests/support/records.ts";
import { day } from "#tests/support/todos.ts";
import { axeViolations } from "./support/axe.ts";
import { button, link, PHONE, titleOf } from "./support/device.ts";
import { NOW } from "./support/entries.ts";
import { expect, test } from "./support/fixtures.ts";
import { box, field, pickHour, recordsOf, tasksOf, view } from "./support/plans.ts";

test.use({ serviceWorkers: "block" });
test.beforeEach(({ device }) => device.context.clock.setSystemTime(NOW));

const ZONE = "Atlantic/Reykjavik";
const dentist = create(eventKind, idOf(2), {
  title: "Dentist",
  location: "Laugavegur 1",
  when: timing("2026-03-05 14:30", 60, ZONE),
});
const trip = create(eventKind, idOf(3), {
  title: "Trip",
  when: { ...timing("2026-03-10"), days: 2 },
});
const choir = seriesEdit("2026-03-03 11:00", "FREQ=WEEKLY;COUNT=4", {
  when: timing("2026-03-03 11:00", 60, ZONE),
});

const main = (page: Page) => page.getByRole("main");
const dialog = (page: Page) => page.getByRole("dialog").last();
const chip = (page: Page, name: string) => main(page).getByRole("button", { name });
const openCalendar = (page: Page) => link(page, "Calendar").filter({ visible: true }).click();

/** What the view says of each event whose name starts so. */
async function expectShown(page: Page, name: string, labels: string[]): Promise<void> {
  const read = () =>
    main(page)
      .getByRole("button", { name: new RegExp(`^(${name}),`) })
      .evaluateAll((chips) => chips.map((each) => each.ariaLabel));
  await expect.poll(read).toEqual(labels);
}

async function pointIn(locator: Locator, across = 0.5, down = 0.5) {
  const { x, y, width, height } =
    (await locator.boundingBox()) ?? assert.fail("It is not on the page");
  return { x: x + width * across, y: y + height * down };
}

type Point = Awaited<ReturnType<typeof pointIn>>;

async function drag(page: Page, from: Point, to: Point): Promise<void> {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up();
}

const hourOf = (page: Page, date: string, hour: number) =>
  pointIn(page.locator(`[data-hours][data-day="${Date.parse(date)}"]`), 0.5, hour / 24);

test("an event is made by a tap, gets every field, and shows on Home and in another zone", async ({
  site,
  device,
}) => {
  const { page } = device;
  await device.join(site.origin);
  await openCalendar(page);
  await button(page, "Add an event: Thursday 5 March").click();
  await button(page, "Save").click();
  await expect(dialog(page)).toContainText("Please enter an event title");
  await titleOf(page).fill("Call with Berlin");
  await button(page, "Thu 5 Mar, all day").click();
  await box(page, "All day").click();
  await button(page, "More options").click();

  await pickHour(page, "Start time", "16");
  await pickHour(page, "End time", "18");
  await field(page, "Time zone").selectOption("Europe/Berlin");
  await expect(field(page, "Time zone")).toHaveValue("Europe/Berlin");
  await field(page, "Repeats").selectOption("custom");
  await field(page, "Every").fill("2");
  await button(page, "Mon").click();
  await expect(button(page, "Mon")).toHaveAttribute("aria-pressed", "true");
  await field(page, "Ends").selectOption("After a number of times");
  await field(page, "Times").fill("4");
  await field(page, "Location").fill("https://example.com/room");
  await button(page, "Green").click();
  await button(page, "Favourite").click();
  await main(page).getByLabel("Reminders").selectOption("1 h before");
  await page.getByRole("textbox", { name: "Description" }).fill("Ask about <b>June</b>");
  expect(await axeViolations(page)).toEqual([]);
  await button(page, "Back").click();

  // Berlin's clocks change on 29 March.
  await expectShown(page, "Call with Berlin", [
    "Call with Berlin, Thu 5 Mar, 15:00 – 17:00, Favourite",
    "Call with Berlin, Mon 16 Mar, 15:00 – 17:00, Favourite",
    "Call with Berlin, Thu 19 Mar, 15:00 – 17:00, Favourite",
    "Call with Berlin, Mon 30 Mar, 14:00 – 16:00, Favourite",
  ]);
  await link(page, "Home").click();
  await main(page).getByRole("link", { name: "15:00 Call with Berlin" }).click();
  await expect(dialog(page).getByRole("listitem")).toHaveText([
    "Thu 5 Mar, 15:00 – 17:00",
    "16:00 – 18:00, Europe/Berlin",
    "Every 2 weeks: Mon, Thu · 4 times",
    "https://example.com/room",
    "30 min before\n1 h before",
    "Favourite",
    "Ask about <b>June</b>",
  ]);
});

test("events are drawn, moved and resized by mouse and by keyboard", async ({ site, device }) => {
  const { page } = device;
  await device.join(site.origin, recordsOf([dentist, trip, choir]));
  await openCalendar(page);
  await drag(
    page,
    await pointIn(chip(page, "Trip"), 0.2),
    await pointIn(button(page, "Add an event: Friday 13 March")),
  );
  await expectShown(page, "Trip", ["Trip, Fri 13 Mar – Sat 14 Mar"]);
  await drag(
    page,
    await pointIn(chip(page, "Trip"), 0.99),
    await pointIn(button(page, "Add an event: Monday 16 March")),
  );
  await expectShown(page, "Trip", [
    "Trip, Fri 13 Mar – Mon 16 Mar",
    "Trip, Fri 13 Mar – Mon 16 Mar",
  ]);

  await view(page, "Week");
  await expect(page.getByRole("region", { name: "Week" })).toBeVisible();
  await drag(page, await hourOf(page, "2026-03-05", 15), await hourOf(page, "2026-03-06", 12));
  await expectShown(page, "Dentist", ["Dentist, Fri 6 Mar, 11:30 – 12:30"]);
  await drag(
    page,
    await pointIn(chip(page, "Dentist"), 0.5, 0.95),
    await hourOf(page, "2026-03-06", 13),
  );
  await expectShown(page, "Dentist", ["Dentist, Fri 6 Mar, 11:30 – 13:00"]);
  await page.keyboard.press("Control+z");
  await expectShown(page, "Dentist", ["Dentist, Fri 6 Mar, 11:30 – 12:30"]);

  await drag(page, await hourOf(page, "2026-03-04", 13.1), await hourOf(page, "2026-03-04", 14.4));
  await titleOf(page).fill("Lunch");
  await titleOf(page).press("Enter");
  await expectShown(page, "Lunch", ["Lunch, Wed 4 Mar, 13:00 – 14:30"]);

  const head = await pointIn(button(page, "Saturday 7 March"));
  await drag(page, await pointIn(chip(page, "Lunch")), head);
  await expectShown(page, "Lunch", ["Lunch, Sat 7 Mar, all day"]);

  await chip(page, "Choir").focus();
  for (const key of ["ArrowLeft", "Escape", "ArrowRight", "ArrowDown", "Shift+ArrowDown"])
    await page.keyboard.press(key);
  await expect(main(page).getByRole("status")).toContainText("Wed 4 Mar, 11:15 – 12:30");
  await page.keyboard.press("Enter");
  await button(page, "All events").click();
  await expect(chip(page, "Choir, Wed 4 Mar, 11:15 – 12:30")).toBeFocused();
  expect(await axeViolations(page)).toEqual([]);
  await button(page, "Next week").click();
  await expectShown(page, "Choir", ["Choir, Wed 11 Mar, 11:15 – 12:30"]);
});

/** Keeps every read and write of the device's records waiting for as long as `act` takes. */
async function whileStorageIsBusy(page: Page, accountId: string, act: () => Promise<void>) {
  const hold = await page.evaluateHandle(async (name) => {
    const opening = indexedDB.open(name);
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    const records = opening.result.transaction("records", "readwrite").objectStore("records");
    const state = { isHeld: true };
    const keepBusy = () =>
      state.isHeld ? records.get("").addEventListener("success", keepBusy) : opening.result.close();
    keepBusy();
    return state;
  }, `dagbok-${accountId}`);
  await act();
  await hold.evaluate((state) => Object.assign(state, { isHeld: false }));
}

test("the focus follows a moved event whatever is drawn first, unless the member has gone on", async ({
  site,
  device,
}) => {
  const { page } = device;
  const { id } = await device.join(site.origin, recordsOf([dentist, choir]));
  await openCalendar(page);
  const layer = main(page).getByRole("group", { name: "Show" }).getByRole("button").first();
  async function move(name: string, key: string, scope: string, meanwhile: () => Promise<void>) {
    await chip(page, name).press(key);
    await page.keyboard.press("Enter");
    await whileStorageIsBusy(page, id, async () => {
      await button(page, scope).click();
      await meanwhile();
    });
  }
  // Unlike a click, this leaves the focus where it is.
  const redraw = () => layer.dispatchEvent("click");

  await move("Choir, Tue 3 Mar", "ArrowRight", "All events", redraw);
  await expect(chip(page, "Choir, Wed 4 Mar")).toBeFocused();

  // Each of these lands where another of the series is shown until then.
  await move("Choir, Wed 4 Mar", "ArrowDown", "All events", redraw);
  await expect(chip(page, "Choir, Wed 4 Mar")).toBeHidden();
  await expect(chip(page, "Choir, Wed 11 Mar")).toBeFocused();
  await move("Choir, Wed 18 Mar", "ArrowDown", "This and following events", redraw);
  await expect(chip(page, "Choir, Wed 18 Mar")).toBeHidden();
  await expect(chip(page, "Choir, Wed 25 Mar")).toBeFocused();

  await move("Choir, Wed 25 Mar", "ArrowRight", "This event", () => layer.focus());
  await expect(chip(page, "Choir, Thu 26 Mar")).toBeVisible();
  await expect(layer).toBeFocused();
});

test("a series is edited and deleted for one day, the following, or all", async ({
  site,
  device,
}) => {
  const { page } = device;
  const noted = create(
    eventKind,
    idOf(1),
    {},
    { texts: { description: () => seedText("Bring the score.") } },
  );
  await device.join(site.origin, recordsOf([choir, noted]));
  await openCalendar(page);
  const description = page.getByRole("textbox", { name: "Description" });
  async function choose(date: string, action: string, scope: string) {
    await chip(page, `Tue ${date} Mar`).click();
    await button(page, action).click();
    await button(page, scope).click();
  }

  await choose("10", "Edit", "This event");
  await expect(description).toHaveValue("Bring the score.");
  await titleOf(page).fill("Concert");
  await device.waitUntilSaved();
  await page.reload();
  await expect(titleOf(page)).toHaveValue("Concert");
  await button(page, "Back").click();

  await choose("3", "Edit", "All events");
  await description.fill("Bring water.");
  await button(page, "Back").click();
  await choose("17", "Edit", "This and following events");
  await titleOf(page).fill("Band");
  await pickHour(page, "Start time", "19");
  await expect(description).toHaveValue("Bring water.");
  await button(page, "Back").click();
  await expectShown(page, "Choir|Concert|Band", [
    "Choir, Tue 3 Mar, 11:00 – 12:00",
    "Concert, Tue 10 Mar, 11:00 – 12:00",
    "Band, Tue 17 Mar, 19:00 – 20:00",
    "Band, Tue 24 Mar, 19:00 – 20:00",
  ]);

  await chip(page, "Concert").click();
  await expect(dialog(page)).toContainText("Bring water.");
  await page.goBack();
  await choose("17", "Delete", "This event");
  await choose("10", "Delete", "This and following events");
  await expectShown(page, "Choir|Concert|Band", [
    "Choir, Tue 3 Mar, 11:00 – 12:00",
    "Band, Tue 24 Mar, 19:00 – 20:00",
  ]);
});

test("selected events are changed together, exported, and undone in one step", async ({
  site,
  device,
}) => {
  const { page } = device;
  await device.join(site.origin, recordsOf([dentist, trip, choir]));
  await openCalendar(page);
  const bar = page.getByRole("region", { name: "Selected events" });
  const tool = (name: string) => bar.getByRole("button", { name, exact: true }).last().click();
  async function select(...names: string[]) {
    await button(page, "Select events").click();
    for (const name of names) await chip(page, name).click();
  }

  await select();
  await tool("Delete");
  await expect(bar).toContainText("Please select at least one event");
  await select("Dentist", "Choir, Tue 10 Mar");
  const [download] = await Promise.all([page.waitForEvent("download"), tool("Export")]);
  expect((await readFile(await download.path(), "utf8")).match(/^SUMMARY.*/gm)?.sort()).toEqual([
    "SUMMARY:Choir",
    "SUMMARY:Dentist",
  ]);
  await tool("Move");
  await field(page, "Days").fill("2");
  await tool("Move");
  await tool("Only the selected days");
  await expectShown(page, "Dentist", ["Dentist, Sat 7 Mar, 14:30 – 15:30"]);

  await select("Trip", "Choir, Thu 12 Mar");
  await tool("Colour");
  await tool("Red");
  await tool("Their whole series");
  await expect(chip(page, "Trip")).toHaveCSS("border-left-color", "rgb(191, 79, 72)");
  await select("Trip");
  await tool("Favourite");
  await button(page, "Only favourites").click();
  await expectShown(page, "Dentist|Trip|Choir", ["Trip, Tue 10 Mar – Wed 11 Mar, Favourite"]);
  await button(page, "Only favourites").click();

  await select();
  await tool("Select all");
  await tool("Delete");
  await tool("Their whole series");
  await expectShown(page, "Dentist|Trip|Choir", []);
  await button(page, "Undo").click();
  await expect(chip(page, "Mar, ")).toHaveCount(6);
});

test("on a phone in Icelandic, a day opens as a list, layers switch off, and a finger moves an event", async ({
  site,
  newDevice,
}) => {
  const device = await newDevice(PHONE);
  const { page, context } = device;
  await context.clock.setSystemTime(NOW);
  await page.addInitScript(() => localStorage.setItem("dagbok.language", '"is"'));
  const swim = create(scheduleKind, idOf(4), {
    activity: "Sund",
    rule: { frequency: "daily", start: day("2026-01-01") },
  });
  await device.join(
    site.origin,
    recordsOf([dentist, swim], tasksOf({ title: "Þvottur", when: { date: day("2026-03-05") } })),
  );
  await link(page, "Dagatal").click();

  await button(page, "Fimmtudagur 5. mars, 3 atriði").click();
  await expect(dialog(page).getByRole("listitem")).toHaveText([
    /^Þvottur/,
    /^Sund/,
    "Dentist14:30 – 15:30 · Laugavegur 1",
  ]);
  expect(await axeViolations(page)).toEqual([]);
  await button(page, "Loka").click();
  await button(page, "Valkostir dagatals").click();
  await button(page, "Hreyfing").click();
  await button(page, "Loka").click();
  await view(page, "Listi");
  await expectShown(page, "Þvottur|Sund", ["Þvottur, Fim. 5. mar., allan daginn, Verk"]);

  await view(page, "Dagur");
  await expect(page.getByRole("region", { name: "Dagur" })).toBeVisible();
  const screen = await context.newCDPSession(page);
  // One time for all, so that a busy machine cannot make a swipe look like a rest.
  const timestamp = Date.now() / 1000;
  const touch = (type: "touchStart" | "touchMove" | "touchEnd", ...touchPoints: Point[]) =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
  const [from, to] = [
    await hourOf(page, "2026-03-05", 14.75),
    await hourOf(page, "2026-03-05", 12.75),
  ];
  await touch("touchStart", from);
  await expect(main(page).getByRole("status")).toContainText("14:30 – 15:30");
  await touch("touchMove", to);
  await touch("touchEnd");
  await expectShown(page, "Dentist", ["Dentist, Fim. 5. mar., 12:30 – 13:30"]);

  const heading = await pointIn(button(page, "Fimmtudagur 5. mars"), 0.9);
  await touch("touchStart", heading);
  await touch("touchMove", { ...heading, x: 100 });
  await touch("touchEnd");
  await expect(button(page, "Fös. 6. mar.")).toBeVisible();
});

test("in a phone's week, a tap on events that overlap opens their day", async ({
  site,
  newDevice,
}) => {
  const device = await newDevice(PHONE);
  const { page, context } = device;
  await context.clock.setSystemTime(NOW);
  const call = create(eventKind, idOf(4), {
    title: "Call",
    when: timing("2026-03-05 14:45", 30, ZONE),
  });
  await device.join(site.origin, recordsOf([dentist, call]));
  await page.goto("/calendar?view=week");
  const crowd = button(page, "Thursday 5 March, 2 items");
  await crowd.scrollIntoViewIfNeeded();
  expect(await axeViolations(page)).toEqual([]);
  await crowd.tap();
  await expect(page.getByRole("radio", { name: "Day", exact: true })).toBeChecked();
  await chip(page, "Call").tap();
  await expect(dialog(page)).toContainText("14:45 – 15:15");
});

test("a series' editor reaches the occurrence that was opened, and undoes only its last step", async ({
  site,
  device,
}) => {
  const { page } = device;
  const concert = create(eventKind, idOf(5), {
    parentId: idOf(1),
    slot: "2026-03-10",
    title: "Concert",
  });
  await device.join(site.origin, recordsOf([choir, concert]));
  await openCalendar(page);
  await chip(page, "Concert").click();
  await button(page, "Edit").click();
  await button(page, "All events").click();
  await titleOf(page).fill("Band");
  await expect(page.getByRole("listitem").filter({ hasText: "you opened" })).toContainText("Undo");
  await field(page, "Repeats").selectOption("custom");
  await button(page, "Thu").click();
  await button(page, "Tue").click();
  await expect(button(page, "Start date")).toHaveText("Today");
  await field(page, "Repeats").selectOption("never");
  await device.waitUntilSaved();
  await button(page, "Undo").click();
  await expect(field(page, "Times")).toHaveValue("4");
  await expect(button(page, "Undo")).toHaveCount(0);
  await button(page, "Back").click();
  await expectShown(
    page,
    "Choir|Concert|Band",
    [5, 12, 19, 26].map((date) => `Band, Thu ${date} Mar, 11:00 – 12:00`),
  );
});

test("an empty calendar says that it has nothing to export", async ({ site, device }) => {
  await device.join(site.origin);
  await device.page.goto("/calendar?sources=1");
  await button(device.page, "Download the calendar").click();
  await expect(device.page.getByText("No events to export")).toBeVisible();
});
