import type { Page } from "@playwright/test";
import { eventKind } from "#core/calendar/event.ts";
import { workoutKind } from "#core/exercise/workout.ts";
import { FOOD_SETTINGS_ID, foodSettingsKind } from "#core/food/settings.ts";
import { mealKind } from "#core/food-diary/meal.ts";
import { create, put } from "#core/records/edits.ts";
import { addDays } from "#core/time/day.ts";
import { tickEdit } from "#core/todos/tick.ts";
import { daily, day } from "#tests/support/todos.ts";
import { sampleId } from "../../scripts/samples/plan-edits.ts";
import { axeViolations } from "./support/axe.ts";
import { button, heading, link, PHONE } from "./support/device.ts";
import { entryRecords, NOW } from "./support/entries.ts";
import { expect, test } from "./support/fixtures.ts";
import { recordsOf, tasksOf } from "./support/plans.ts";

test.use({ deviceOptions: PHONE, serviceWorkers: "block" });
test.beforeEach(async ({ device: { context } }) => {
  await context.clock.setSystemTime(NOW);
  await context.addInitScript(() => localStorage.setItem("dagbok.language", '"is"'));
});

const card = (page: Page, name: string) => page.getByRole("region", { name, exact: true });

async function expectToReadWell(page: Page): Promise<void> {
  expect(await axeViolations(page)).toEqual([]);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBeLessThanOrEqual(PHONE.viewport.width);
}

async function hide(page: Page, accountId: string, flags: string[]): Promise<void> {
  const hidden = JSON.stringify({ [accountId]: flags });
  await page.evaluate((value) => localStorage.setItem("dagbok.hidden-pages", value), hidden);
  await page.reload();
}

test("the days write themselves, into the journal, a week's review and a summary", async ({
  site,
  device,
}) => {
  const { page } = device;
  const when = { date: day("2026-03-03"), time: "08:00" };
  const dose = { slot: "2026-03-03 08:00", state: "open", ...when } as const;
  const { id } = await device.join(site.origin, [
    ...entryRecords([{ day: "2026-03-04", mood: "happy", content: "Leyndarmál" }]),
    ...recordsOf(
      tasksOf(
        { title: "Lyf", repeat: daily("2026-03-03", { times: ["08:00"], essential: true }) },
        { title: "Þvo þvott", done: { date: day("2026-03-04") } },
      ),
      [
        tickEdit(sampleId("Lyf"), dose, { outcome: "done", at: when }),
        create(eventKind, sampleId("event"), { title: "Tannlæknir", when }),
        create(mealKind, sampleId("meal"), { food: "Skyr", calories: 777, when }),
        create(workoutKind, sampleId("workout"), { activity: "Sund", minutes: 40, when }),
        put(foodSettingsKind, FOOD_SETTINGS_ID, { hideNumbers: true }),
      ],
    ),
  ]);
  await page.goto("/journal");
  await page.getByRole("link", { name: "1 verki lokið" }).click();
  await button(page, "Dagurinn á undan").click();
  const things = card(page, "Það sem gerðist").getByRole("link");
  await expect(things).toHaveText([/Lyf/, /Tannlæknir/, /Skyr/, /Sund 40/]);
  await expectToReadWell(page);
  await link(page, "Skrifa um daginn").click();
  await expect(things).toHaveCount(4);

  await link(page, "Dagbók").last().click();
  await link(page, "Vikuyfirlit").click();
  const main = page.getByRole("main");
  await expect(main.getByRole("region").first()).toContainText(
    /komstu í verk.*2 verkum.*Þvo þvott/,
  );
  await expect(main).not.toContainText(/Féll niður|máltíð/);
  await expectToReadWell(page);

  await page.goBack();
  await link(page, "Samantekt").click();
  await expect(card(page, "Ómissandi verk")).toContainText(/Tekið: 1 af 2.*Féll niður: 4\.\smar/);
  await expect(card(page, "Matur")).toHaveText("MaturOftast: Skyr");
  await expect(main).not.toContainText("Leyndarmál");
  await button(page, "Texti úr færslum").click();
  await expect(main).toContainText("Leyndarmál");
  await expectToReadWell(page);

  await hide(page, id, ["entries", "todoLists"]);
  await expect(main.getByRole("heading", { level: 2 })).toHaveText([
    "Hreyfing",
    "Matur",
    "Á dagatalinu",
    "Texti úr færslum",
  ]);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("button")).toHaveCount(0);
  await expect(heading(page, "Samantekt")).toBeVisible();
});

test("mood history shows a pattern with its days, and says what it cannot tell", async ({
  site,
  device,
}) => {
  const { page } = device;
  const days = Array.from({ length: 40 }, (_, index) => addDays(day("2026-01-20"), index));
  const active = days.filter((_, index) => index % 3 === 0 && index <= 33);
  const { id } = await device.join(site.origin, [
    ...entryRecords(
      days.map((date) => ({ day: date, mood: active.includes(date) ? "happy" : "sad" })),
    ),
    ...recordsOf(active.map((date) => create(workoutKind, sampleId(date), { when: { date } }))),
  ]);
  await page.goto("/mood-history");
  const patterns = card(page, "Mynstur");
  await expect(patterns.getByRole("listitem")).toHaveText([
    /betur þá daga sem þú skráðir hreyfingu.*12 dagar með 4,0.*22 dagar án skráningar 2,0.*6 dagar óvissir/,
    /Morgunmatur Of fáir dagar.*0\sdagar\sán\sskráningar · 40\sdagar\sóvissir/,
    /Þétt dagskrá Of fáir dagar/,
  ]);
  await expect(patterns).toContainText("ekki víst að annað valdi hinu");
  await button(page, "Svona eru dagar bornir saman").click();
  await expectToReadWell(page);

  await hide(page, id, ["exerciseDiary"]);
  await expect(patterns).toContainText("Gögnin duga ekki til að sýna mynstur");
  await expect(patterns).not.toContainText("Hreyfing");
});
