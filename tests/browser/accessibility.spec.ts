import type { Page } from "@playwright/test";
import { ROUTES, redirectFor } from "#core/access/routes.ts";
import { messages as english } from "#web/i18n/messages/en.ts";
import { messages as englishScreens } from "#web/i18n/messages/en-screens.ts";
import { messages as icelandic } from "#web/i18n/messages/is.ts";
import { messages as icelandicScreens } from "#web/i18n/messages/is-screens.ts";
import { buildSamples } from "../../scripts/samples/build-samples.ts";
import { SAMPLE_NOTE, sampleId } from "../../scripts/samples/plan-edits.ts";
import { axeViolations } from "./support/axe.ts";
import { button, heading, PHONE } from "./support/device.ts";
import { expect, test } from "./support/fixtures.ts";

// Nothing here reloads offline, and installing the app for each test is slow.
test.use({ serviceWorkers: "block" });

const LOOKS = [
  {
    name: "a desktop, light, in English",
    options: {},
    language: "en",
    words: english,
    screens: englishScreens,
  },
  {
    name: "a small phone, dark, in Icelandic",
    options: { ...PHONE, colorScheme: "dark" },
    language: "is",
    words: icelandic,
    screens: icelandicScreens,
  },
] as const;

const MEMBER = { premium: true, admin: false, sessionExpired: false };
const PATHS = Object.keys(ROUTES).filter((path) => path !== "/auth/callback");

/** Screens that share their path with another. */
const VIEWS = ["/calendar?view=week", "/calendar?view=agenda", "/food-diary?foods=1"];

async function check(page: Page, screen: string): Promise<void> {
  await expect(page.getByRole("heading", { level: 1 })).toBeAttached();
  await expect(page.locator("[role=status] .motion-safe\\:animate-spin")).toHaveCount(0);
  expect.soft(await axeViolations(page), screen).toEqual([]);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect
    .soft(width, `${screen} scrolls sideways`)
    .toBeLessThanOrEqual(page.viewportSize()?.width ?? 0);
}

for (const { name, options, language, words, screens } of LOOKS) {
  const chooseLanguage = (page: Page) =>
    page.addInitScript(
      (value) => localStorage.setItem("dagbok.language", value),
      JSON.stringify(language),
    );

  test(`axe finds nothing on a visitor's screens on ${name}`, async ({ newDevice }) => {
    const { page } = await newDevice(options);
    await chooseLanguage(page);
    const open = PATHS.filter((path) => !redirectFor(path, null));
    for (const path of [
      ...open,
      "/auth/callback?verify=a",
      "/auth/reset-password?token=a",
      "/lost",
    ]) {
      await page.goto(path);
      await check(page, path);
    }
    await page.goto("/auth?mode=sign-up");
    await button(page, words.account.create).click();
    await check(page, "sign-up with errors");
  });

  test(`axe finds nothing on tasks and projects on ${name}`, async ({ site, newDevice }) => {
    const device = await newDevice(options);
    const { page } = device;
    await device.join(site.origin, buildSamples({ zone: "UTC" }));
    await chooseLanguage(page);
    const main = page.getByRole("main");

    async function checkFirstRecord(screen: string, row = main.getByRole("link").first()) {
      await row.click();
      await expect(button(page, words.editor.moveToTrash)).toBeVisible();
      const folds = main.locator("button[aria-expanded=false]:not([aria-label])");
      while ((await folds.count()) > 0) await folds.first().click();
      await check(page, screen);
      await button(page, words.common.back).click();
    }
    await page.goto("/todos");
    const essential = main.getByRole("link", { name: words.repeat.essential }).first();
    await checkFirstRecord("an essential repeat", essential);
    for (const view of ["later", "inbox", "lists"] as const) {
      await page.getByRole("radio", { name: words.todos.views[view] }).click();
      await expect(page).toHaveURL(`/todos?view=${view}`);
      await check(page, view);
      if (view !== "later") await checkFirstRecord(`the first of ${view}`);
    }
    await page.goto("/unfinished-projects");
    await checkFirstRecord("a project");
  });

  test(`axe finds nothing on a member's screens on ${name}`, async ({ site, newDevice }) => {
    const device = await newDevice(options);
    const { page } = device;
    await device.join(site.origin, buildSamples({ zone: "UTC" }));
    await chooseLanguage(page);
    const closed = PATHS.filter((path) => redirectFor(path, null) && !redirectFor(path, MEMBER));
    for (const path of [...closed, ...VIEWS, "/subscribe"]) {
      await page.goto(path);
      await check(page, path);
    }

    await page.goto("/home");
    await button(page, words.moods.calm).click();
    await expect(button(page, words.journal.energies.low)).toBeVisible();
    await check(page, "a check-in with its toast");
    await page.getByRole("link", { name: words.journal.writeAboutIt }).click();
    await page
      .getByLabel(words.journal.text, { exact: true })
      .fill("# Plan\n- [x] one\n\n> two [three](https://example.com)");
    await check(page, "the editor");
    await button(page, words.journal.preview).click();
    await expect(page.getByRole("checkbox")).toBeVisible();
    await check(page, "a rendered entry");

    async function checkDialog(opener: string) {
      await page.getByRole("button", { name: opener }).first().click();
      await expect(page.getByRole("dialog")).toBeVisible();
      await check(page, `the dialog of ${opener}`);
      if ("isMobile" in options) {
        const { y = 0, height = 0 } = (await page.getByRole("dialog").boundingBox()) ?? {};
        expect.soft(PHONE.viewport.height - y - height, `the gap under ${opener}`).toBeLessThan(1);
      }
      await page.keyboard.press("Escape");
    }
    for (const opener of [
      words.journal.when,
      words.status.saved,
      words.shell.reminders,
      words.shell.feedback,
    ]) {
      await checkDialog(opener);
    }
    if ("isMobile" in options) await checkDialog(words.shell.menu);
    await button(page, words.editor.moveToTrash).click();
    await expect(page).toHaveURL("/home");
    await page.goto("/journal?view=day");
    await checkDialog(screens.lookingBack.pickDay);
    await page.goto("/data-management");
    await checkDialog(words.data.emptyTrash);
    await check(page, "the trash");

    await page.goto(`/exercise-planner?schedule=${sampleId("Hike up Esja")}`);
    await button(page, words.schedules.daysAndTime).click();
    await button(page, words.schedules.targetAndReward).click();
    await check(page, "a schedule with custom dates");
    await checkDialog(words.schedules.addEarlier);
    await page.getByRole("link", { name: SAMPLE_NOTE }).click();
    await expect(heading(page, words.kinds.workout)).toBeVisible();
    await check(page, "a workout");
  });
}
