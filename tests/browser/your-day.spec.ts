import type { Page } from "@playwright/test";
import { eventKind } from "#core/calendar/event.ts";
import { create } from "#core/records/edits.ts";
import { addDays, dayAt } from "#core/time/day.ts";
import { stepKind } from "#core/todos/task.ts";
import { timing } from "#tests/support/events.ts";
import { daily } from "#tests/support/todos.ts";
import { sampleId, samplesOf } from "../../scripts/samples/plan-edits.ts";
import { axeViolations } from "./support/axe.ts";
import { button, heading, link, PHONE } from "./support/device.ts";
import { expect, test } from "./support/fixtures.ts";
import { box, comeBackAt, recordsOf, tasksOf, tick } from "./support/plans.ts";

test.use({ deviceOptions: PHONE });

// An account is as old as the server's real clock says, so the days count from there.
const TODAY = dayAt(Date.now(), { zone: "UTC", dayStartsAt: "00:00" });
const TOMORROW = addDays(TODAY, 1);
const when = { date: TOMORROW };
const PILLS = { title: "Lyf", repeat: daily(TODAY, { times: ["20:00"], essential: true }) };

test.beforeEach(async ({ device: { context } }) => {
  await context.addInitScript(() => localStorage.setItem("dagbok.language", '"is"'));
  await context.clock.setFixedTime(`${TOMORROW}T13:00:00Z`);
});

const region = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
const todays = (page: Page) => region(page, "Verk dagsins").getByRole("listitem");

async function expectToReadWell(page: Page): Promise<void> {
  expect(await axeViolations(page)).toEqual([]);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBeLessThanOrEqual(PHONE.viewport.width);
}

test("Next proposes what fits, and its timer survives a reload and rings offline", async ({
  site,
  device,
}) => {
  const { page } = device;
  const tasks = tasksOf(
    { title: "Mála ganginn", when, estimateMinutes: 120, priority: "high" },
    { title: "Svara Önnu", when, estimateMinutes: 5 },
    { title: "Hringja í bankann", when, estimateMinutes: 10 },
  );
  const steps = samplesOf(stepKind, [
    { title: "Finna kortið", parentId: sampleId("Hringja í bankann") },
  ]);
  const dentist = { title: "Tannlæknir", when: timing(`${TOMORROW} 14:30`, 30, "UTC") };
  const events = [create(eventKind, sampleId("Tannlæknir"), dentist)];
  await device.join(site.origin, recordsOf(tasks, steps, events));
  const next = region(page, "Næst");
  await expect(next).toContainText(/Svara Önnu.*á dagskrá í dag.*Um 5 mín. · Laus tími til 14:30/);
  await button(page, "Ekki núna").click();
  await expect(next).toContainText("Hringja í bankann");
  await expectToReadWell(page);

  await link(page, "Byrja").click();
  await expect(page).toHaveURL(/\/focus\?task=[\w-]+$/);
  await tick(page, "Finna kortið");
  await comeBackAt(page, `${TOMORROW}T13:04`);
  await page.reload();
  await expect(page.getByRole("timer")).toHaveText("6:00");
  await expectToReadWell(page);

  // Opening the bell makes sure that its script is here before the line goes.
  await button(page, "Áminningar").click();
  await button(page, "Loka").click();
  await device.setOffline(true);
  await comeBackAt(page, `${TOMORROW}T13:10`);
  const ring = page.getByRole("listitem").filter({ hasText: "Tíminn er liðinn" });
  await expect(ring).toContainText("Hringja í bankann");
  await button(page, "Lokið").click();
  await expect(box(page, "Hringja í bankann")).toBeChecked();
  await expect(ring).toBeHidden();
});

test("one tap makes a low-energy day, and one undo brings it back after a reload", async ({
  site,
  device,
}) => {
  const { page } = device;
  const tasks = tasksOf(
    PILLS,
    { title: "Skattframtal", deadline: TOMORROW },
    { title: "Ryksuga", when, estimateMinutes: 30 },
    { title: "Svara Önnu", when, estimateMinutes: 5 },
    { title: "Vökva blómin", repeat: daily(TODAY) },
  );
  await device.join(site.origin, recordsOf(tasks));
  await button(page, "Orkulítill dagur").click();
  await expect(todays(page)).toHaveText([/Lyf/, /Skattframtal/, /Svara Önnu/]);
  await button(page, "Velja").click();
  const dinner = region(page, "Dagurinn þinn").getByText(/Kvöldmatur/);
  await expect(dinner).toBeVisible();

  await page.reload();
  await expect(region(page, "Orkulítill dagur")).toContainText("2 verk bíða til morguns.");
  await expectToReadWell(page);
  await button(page, "Afturkalla").click();
  await expect(todays(page)).toHaveCount(5);
  await expect(dinner).toBeHidden();
});

test("after days away there is a welcome and no pile, and one tap replans", async ({
  site,
  device,
}) => {
  const { page } = device;
  const old = Array.from({ length: 25 }, (_, index) => ({ title: `Gamalt ${index}`, when }));
  const tasks = tasksOf(PILLS, { title: "Skattframtal", deadline: addDays(TODAY, 3) }, ...old);
  const visit = page.waitForResponse(
    (response) => response.request().postData()?.includes('"dayPlan"') ?? false,
  );
  await device.join(site.origin, recordsOf(tasks));
  await expect(box(page, "Gamalt 0")).toBeVisible();
  await visit;

  await page.clock.setFixedTime(`${addDays(TODAY, 6)}T13:00:00Z`);
  await page.reload();
  await expect(region(page, "Gott að sjá þig aftur").getByRole("link")).toHaveText([
    /Skattframtal/,
  ]);
  await expect(todays(page)).toHaveText([/Lyf/]);
  await expectToReadWell(page);

  await button(page, "Dreifa á næstu daga").click();
  await expect(todays(page)).toHaveText([/Lyf/, /Skattframtal/]);
  await page.reload();
  await expect(page.getByText("21 verk fékk nýjan dag. 4 verk bíða á sínum stað")).toBeVisible();
  await expect(heading(page, "Gott að sjá þig aftur")).toBeHidden();
});
