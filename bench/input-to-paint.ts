import type { Page } from "@playwright/test";
import { type Figure, percentileOf } from "./figures.ts";

/** The browser tells of no event that is painted sooner. */
const SHORTEST_MS = 16;
const SCREENS = "aside nav a[href]:not([href='/admin'])";
const FIELDS =
  "main :is(textarea, input:not([type]), input[type=text], input[type=search]):visible";

/** Opens each screen of the menu, types in its first field and presses its first choices. */
export async function inputToPaint(
  page: Page,
  slowdown: number,
  budget: number,
): Promise<Figure[]> {
  await page.goto("/settings");
  await page.locator(SCREENS).first().waitFor();
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  const slow = await page.evaluateHandle((durationThreshold) => {
    const durations = new Map<unknown, { ms: number; path: string }>();
    const observer = new PerformanceObserver((list) => {
      for (const entry of list.getEntries()) {
        const id = "interactionId" in entry && entry.interactionId;
        if (!id || entry.duration <= (durations.get(id)?.ms ?? 0)) continue;
        durations.set(id, { ms: entry.duration, path: location.pathname });
      }
    });
    const options = { type: "event", durationThreshold };
    observer.observe(options);
    return durations;
  }, SHORTEST_MS);

  let count = 0;
  async function give(input: Promise<void>, pauseMs: number): Promise<void> {
    await input;
    count += 1;
    await page.waitForTimeout(pauseMs * Math.sqrt(slowdown));
  }
  for (const screen of await page.locator(SCREENS).all()) {
    await give(screen.click(), 1500);
    const field = page.locator(FIELDS).first();
    if (await field.count()) {
      await give(field.click(), 400);
      for (const key of [..."walk", ...Array(4).fill("Backspace")])
        await give(page.keyboard.press(key), 150);
    }
    const isSettings = page.url().endsWith("/settings");
    for (const choice of isSettings
      ? []
      : (await page.locator("main input[type=radio]").all()).slice(0, 3).reverse()) {
      await give(choice.click(), 600);
    }
  }
  const measured = await slow.evaluate((durations) => [...durations.values()]);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });

  const [slowest] = measured.toSorted((one, other) => other.ms - one.ms);
  const times = [
    ...measured.map(({ ms }) => ms),
    ...Array(Math.max(0, count - measured.length)).fill(SHORTEST_MS),
  ];
  const name = `Tap or key to paint${slowdown > 1 ? `, ${slowdown}x slower CPU` : ""}`;
  return [
    { name: `${name}, median of ${count}`, value: percentileOf(times, 50) },
    { name: `${name}, 95th percentile`, value: percentileOf(times, 95), budget },
    { name: `${name}, the slowest, on ${slowest?.path}`, value: percentileOf(times, 100) },
  ];
}
