import type { Page } from "@playwright/test";
import { buildSamples } from "../../scripts/samples/build-samples.ts";
import { axeViolations } from "./support/axe.ts";
import { button, link, newCredentials, PHONE } from "./support/device.ts";
import { expect, test } from "./support/fixtures.ts";

const boxOf = (page: Page) => page.getByRole("dialog").getByRole("textbox");
const closed = (page: Page) => expect(page.getByRole("dialog")).toHaveCount(0);

test("one line and Enter adds anything, offline, and the same box finds it", async ({
  site,
  device,
}) => {
  const { page } = device;
  await device.joinAndGoOffline(site.origin);
  for (const line of [
    "Dentist tomorrow 14:30",
    "buy milk and eggs",
    "bins every day",
    "ran 30 min",
    "feeling tired",
    "call May",
  ]) {
    await page.keyboard.press("Control+k");
    await page.keyboard.type(`${line}\n`);
    await closed(page);
  }
  await button(page, "Undo").click();
  await expect(page.getByRole("region", { name: "For today" })).toContainText("bins");
  await expect(page.locator("[data-entry]").first()).toContainText("Tired");

  const found = page.getByRole("region", { name: "Found" });
  await button(page, "Add or find anything").click();
  for (const [query, shown] of [
    ["call", "Nothing like this"],
    ["EGG", "eggsShopping item"],
    ["run", "RunWorkout"],
    ["denti", "DentistEvent"],
  ] as const) {
    await boxOf(page).fill(query);
    await expect(found).toContainText(shown);
  }
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog", { name: "Dentist" })).toContainText("14:30");
  await page.keyboard.press("Escape");

  await link(page, "Settings").click();
  await page.getByRole("checkbox", { name: "Shopping" }).uncheck();
  await page.keyboard.press("Control+k");
  await boxOf(page).fill("egg");
  await expect(found).toContainText("Nothing like this");
});

test("what is shared without premium waits in the box", async ({ device }) => {
  const { page } = device;
  await page.goto("/auth?mode=sign-up");
  await device.fillSignUp(newCredentials());
  await expect(page).toHaveURL("/subscribe");
  await page.goto("/home?shared-text=Call+the+plumber");
  await expect(page).toHaveURL("/subscribe");
  await expect(page.getByText("This is kept on this device")).toContainText("Call the plumber");

  await button(page, "Try 30 days free").click();
  await device.skipFirstRun();
  await page.getByRole("button", { name: "Add or find anything" }).click();
  await expect(page.getByRole("dialog").locator("textarea")).toHaveValue("Call the plumber");
});

test("on a small phone in Icelandic, shared lines are shown before they are saved, and a tap changes one", async ({
  site,
  newDevice,
}) => {
  const device = await newDevice(PHONE);
  const { page } = device;
  await device.join(site.origin, buildSamples({ zone: "UTC" }));
  await page.addInitScript(() => localStorage.setItem("dagbok.language", '"is"'));
  const { share_target: target } = await (
    await fetch(`${site.origin}/manifest.webmanifest`)
  ).json();
  const text = "- kaupa hrökkbrauð og skyr\n- tannlæknir á morgun kl. 14:30\n- Þórsmörk 2027";
  await page.goto(`${target.action}?${new URLSearchParams({ [target.params.text]: text })}`);
  const reading = page.getByRole("list", { name: "Það sem bætist við" });
  await expect(reading.getByRole("listitem")).toContainText([
    "hrökkbrauð + skyr",
    "Á morgun · 14:30",
    "Eins og þú skrifaðir",
  ]);
  await expect(page).toHaveURL("/home");
  expect(await axeViolations(page)).toEqual([]);
  await page.reload();
  await button(page, "Bæta við eða leita").tap();
  await reading.getByRole("combobox").last().selectOption("Verk");
  await button(page.getByRole("dialog"), "Bæta við").tap();
  await expect(page.getByText("3 línum bætt við")).toBeVisible();

  await button(page, "Bæta við eða leita").tap();
  await boxOf(page).fill("thorsmork 2027");
  await button(page, "Viðburður").tap();
  await expect(reading).toContainText("Viðburður · Í dag");
  const result = page.getByRole("link", { name: "Þórsmörk 2027" });
  await expect(result).toBeInViewport();
  expect(await axeViolations(page)).toEqual([]);
  expect(
    await page
      .getByRole("dialog")
      .evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth),
  ).toBe(0);
  await result.tap();
  await expect(page.getByRole("textbox", { name: "Titill" })).toHaveValue("Þórsmörk 2027");
});
