import type { Page } from "@playwright/test";
import { FOOD_SETTINGS_ID, foodSettingsKind } from "#core/food/settings.ts";
import { type MealValues, mealKind } from "#core/food-diary/meal.ts";
import { plannedMealKind } from "#core/meal-plan/planned-meal.ts";
import { create, put } from "#core/records/edits.ts";
import { daySchema } from "#core/time/day.ts";
import { sampleId } from "../../scripts/samples/plan-edits.ts";
import { axeViolations } from "./support/axe.ts";
import { button, heading, link, PHONE } from "./support/device.ts";
import { expect, test } from "./support/fixtures.ts";
import { add, field, open, recordsOf, rowsOf, view } from "./support/plans.ts";
import { whileStoringWaits } from "./support/slow-disk.ts";

const NOON = "2026-03-05T12:00:00Z";

const on = (dayOfMarch: number) => ({ date: daySchema.parse(`2026-03-0${dayOfMarch}`) });
const eaten = (dayOfMarch: number, food: string, values: MealValues = {}) =>
  create(mealKind, sampleId(`${dayOfMarch} ${food}`), { food, when: on(dayOfMarch), ...values });

const main = (page: Page) => page.getByRole("main");
const search = (page: Page) => page.getByRole("combobox", { name: /^(What did|Hvað borðaðir)/ });
const options = (page: Page) => page.getByRole("listbox").getByRole("option");
const total = (page: Page, name: string) =>
  page.getByRole("region", { name: "Totals for the day" }).getByRole("listitem", { name });

async function expectAccessible(page: Page): Promise<void> {
  expect.soft(await axeViolations(page)).toEqual([]);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect.soft(width).toBeLessThanOrEqual(page.viewportSize()?.width ?? 0);
}

test("offline, a food is found in both languages, and its portion scales", async ({
  site,
  device,
}) => {
  const { page } = device;
  await device.context.clock.setSystemTime(NOON);
  await device.join(site.origin);
  await device.waitUntilSaved();
  await device.waitUntilInstalled();
  await device.setOffline(true);
  await page.goto("/food-diary");

  await search(page).fill("egg");
  await expect(options(page).first()).toHaveText("Egg 1 large · 72 kcal");
  await page.keyboard.press("ArrowDown");
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await page.keyboard.type("2x\n");
  await expect(page.getByRole("dialog")).toContainText("Serving size: “2x” is not a number");
  await field(page, "Serving size").fill("1,5");
  await expect(page.getByRole("dialog")).toContainText("107 kcal");
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await expect(rowsOf(page, "Lunch")).toHaveText(["Egg 1.5 large · 107 kcal"]);
  await expect(search(page)).toBeFocused();

  await page.keyboard.type("Soup\n");
  await expect(total(page, "Calories")).toHaveText("Calories at least 107 kcal");

  await open(page, "Egg");
  await field(page, "Serving unit").selectOption("g");
  await expect(field(page, "Serving size")).toHaveValue("75");
  await field(page, "Serving size").clear();
  await page.keyboard.type("0.07");
  await expect(field(page, "Calories (kcal)")).toHaveValue("0.1");
  await field(page, "Serving size").fill("100");
  await expect(field(page, "Calories (kcal)")).toHaveValue("143");
  await expect(field(page, "Protein (g)")).toHaveValue("12.56");

  await page.evaluate(() => localStorage.setItem("dagbok.language", '"is"'));
  await page.goto("/food-diary?day=2026-03-04");
  await search(page).fill("rugb");
  await expect(page.getByRole("status").filter({ hasText: "Ekkert fannst" })).toBeAttached();
  await search(page).fill("heilhveitibraud");
  await options(page).first().click();
  await add(page, "Magn", "2.5");
  await expect(rowsOf(page, "Hádegismatur")).toHaveText(["Heilhveitibrauð 2,5 sneiðar · 202 kcal"]);
});

test.describe("on a phone", () => {
  test.use({ deviceOptions: PHONE, serviceWorkers: "block" });
  test.beforeEach(({ device }) => device.context.clock.setSystemTime(NOON));

  test("a day is filled from yesterday, the plan, favourites and own foods", async ({
    site,
    device,
  }) => {
    const { page } = device;
    const stew = {
      mealName: "Stew",
      mealType: "dinner",
      when: on(5),
      perServing: { calories: 500 },
    };
    await device.join(
      site.origin,
      recordsOf([
        eaten(4, "Oats", { mealType: "breakfast", calories: 300, fat: 6 }),
        create(plannedMealKind, sampleId("Stew"), stew),
        create(plannedMealKind, sampleId("Pie"), { ...stew, mealName: "Pie", when: on(4) }),
      ]),
    );
    await page.goto("/food-diary");
    await page.getByRole("button", { name: "Same as yesterday" }).dblclick();
    await expect(rowsOf(page, "Breakfast")).toHaveText(["Oats 300 kcal"]);
    await button(page, "I ate this").click();
    await expect(rowsOf(page, "Dinner")).toHaveText(["Stew 1 serving · 500 kcal"]);
    await expect(total(page, "Calories")).toHaveText("Calories 800 kcal");
    await expect(total(page, "Fat")).toHaveText("Fat at least 6 g");
    await expect(total(page, "Protein")).toHaveText("Protein Not known");

    await page.goto(`/food-diary?meal=${sampleId("4 Oats")}`);
    // A first size scales nothing, not even on the way there, and a second does.
    await field(page, "Serving size").pressSequentially("200");
    await field(page, "Serving unit").fill("ml");
    await expect(field(page, "Calories (kcal)")).toHaveValue("300");
    await field(page, "Serving size").fill("100");
    await expect(field(page, "Calories (kcal)")).toHaveValue("150");
    // A size after a new unit says what the figures are for, and the next one scales again.
    await whileStoringWaits(page, async () => {
      await field(page, "Serving unit").fill("bowl");
      await field(page, "Serving size").fill("½");
      await field(page, "Serving unit").fill("ml");
    });
    await field(page, "Serving size").fill("500");
    await field(page, "Serving size").blur();
    await expect(field(page, "Serving size")).toHaveValue("500");
    await expect(field(page, "Calories (kcal)")).toHaveValue("150");
    await field(page, "Serving size").fill("100");
    await expect(field(page, "Calories (kcal)")).toHaveValue("30");
    await field(page, "Calories (kcal)").fill("150");
    await field(page, "Protein (g)").fill("-4");
    await expect(main(page)).toContainText("Protein (g): “-4” is not a number from 0 to 100000");
    await button(page, "Favourite").click();
    await expect(button(page, "Favourite")).toHaveAttribute("aria-pressed", "true");
    await expectAccessible(page);

    await page.goto("/food-diary?foods=1");
    await add(page, "Name of a new food", "Vanilluskyr");
    await field(page, "Protein (g)").fill("17,5");
    await button(page, "Back").click();
    await main(page).getByRole("link", { name: "Food diary" }).click();
    await page.getByRole("group", { name: "Favourites" }).getByRole("button").click();
    await search(page).fill("skyr");
    await options(page).click();
    await add(page, "Serving size", "2");
    await expect(rowsOf(page, "Lunch")).toHaveText([
      "Oats 100 ml · 150 kcal",
      "Vanilluskyr 2 servings",
    ]);
    await expect(total(page, "Protein")).toHaveText("Protein at least 35 g");
    await search(page).fill("vanilluskyr");
    await search(page).press("Enter");
    await expect(total(page, "Protein")).toHaveText("Protein at least 52.5 g");

    await link(page, "My foods").click();
    await add(page, "Name of a new food", "vanilluskyr");
    await expect(main(page)).toContainText("You already have a food called “vanilluskyr”");
    await open(page, "Vanilluskyr");
    await button(page, "Move to the trash").click();
    await expect(main(page)).toContainText("whatever the table lacks");

    await page.goto("/food-diary?day=2026-03-04");
    await expect(rowsOf(page, "Dinner")).toContainText(["Pie"]);
    await page.goto("/settings");
    await page.getByRole("checkbox", { name: "Meal planner" }).uncheck();
    await page.goto("/food-diary?day=2026-03-04");
    await expect(rowsOf(page, "Breakfast")).toHaveCount(1);
    await expect(main(page)).not.toContainText("Pie");
  });

  test("history skips the days not logged, and hidden numbers never show", async ({
    site,
    device,
    newDevice,
  }) => {
    const { page } = device;
    await device.join(
      site.origin,
      recordsOf([
        eaten(1, "Pizza", { calories: 2400, serving: { servingSize: 3, servingUnit: "slices" } }),
        eaten(3, "Tea"),
        eaten(5, "Pizza", { mealType: "lunch", calories: 800 }),
        put(foodSettingsKind, FOOD_SETTINGS_ID, { fatGoal: 70 }),
      ]),
    );
    await page.goto("/food-diary");
    await button(page, "Daily goals").click();
    await add(page, "Calories (kcal)", "700");
    await expect(total(page, "Calories")).toHaveText("Calories 800 kcal Goal: 700 kcal");

    await link(page, "History").click();
    await expect(rowsOf(page, "Day by day")).toContainText([
      "Sunday 1 March: 2,400 kcal",
      "Monday 2 March: Not logged",
      "Tuesday 3 March: Logged without this figure",
    ]);
    await expect(main(page)).toContainText("Average of the days with figures: 1,600 kcal");
    await expectAccessible(page);
    await view(page, "Fat");
    await expect(main(page)).toContainText("Goal: 70 g");
    await page.getByRole("switch", { name: "Hide all numbers" }).check();
    await expect(heading(page, "Day by day")).toBeHidden();
    await device.waitUntilSaved();

    // A new device, whose first sync is held back until it has searched.
    const other = await newDevice();
    await other.context.clock.setSystemTime(NOON);
    await other.context.addCookies(await device.context.cookies());
    await other.context.addInitScript(() => {
      new MutationObserver(() => {
        const shown = document.body?.textContent?.match(/\d (kcal|g\b|slice|medium)|\(kcal\)/);
        if (shown) console.error(`A number showed: ${shown[0]}`);
      }).observe(document, { subtree: true, childList: true, characterData: true });
    });
    let letSync = () => {};
    const maySync = new Promise<void>((resolve) => {
      letSync = resolve;
    });
    await other.context.route("**/api/v1/sync", (route) => maySync.then(() => route.continue()));
    await other.page.goto("/food-diary");
    await search(other.page).fill("apple");
    await options(other.page).first().click();
    letSync();
    await expect(rowsOf(other.page, "Lunch")).toHaveText(["Pizza", "Apple"]);
    await link(other.page, "History").click();
    await expect(rowsOf(other.page, "Meals logged").last()).toHaveText("Thursday 5 March: Lunch");
    await open(other.page, "Sun 1 Mar");
    await open(other.page, "Pizza");
    await expect(field(other.page, "Food")).toHaveValue("Pizza");
    expect(other.errors).toEqual([]);
  });
});
