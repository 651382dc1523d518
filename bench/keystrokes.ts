import type { Locator } from "@playwright/test";
import type { Figure } from "./figures.ts";

const BUDGET_MS = 50;
const PAUSE_MS = 120;

/** For each key, from the browser's own time for its press until the next frame is painted. */
function watchKeys(box: Locator, results: string) {
  return box.evaluateHandle((field: HTMLElement, selector) => {
    const keys: { ms: number; options: number }[] = [];
    field.addEventListener("keydown", ({ key, timeStamp }) => {
      // Clearing the field presses Delete, which searches for nothing.
      if (key.length > 1) return;
      // React draws the results within the input event, so the frame after it has them.
      field.addEventListener(
        "input",
        async () => {
          await new Promise(requestAnimationFrame);
          const options = document.querySelectorAll(selector).length;
          // This runs within the frame, and a task that it queues runs after the paint.
          await new Promise((resolve) => setTimeout(resolve));
          keys.push({ ms: performance.now() - timeStamp, options });
        },
        { once: true },
      );
    });
    return keys;
  }, results);
}

/** Types each query letter by letter. `results` selects what a search has found. */
export async function typeQueries(
  box: Locator,
  results: string,
  label: string,
  queries: string[],
): Promise<Figure[]> {
  const page = box.page();
  const watched = await watchKeys(box, results);
  // Playwright's own keyboard presses no key for a letter that a US keyboard lacks.
  const session = await page.context().newCDPSession(page);
  for (const query of queries) {
    await box.clear();
    for (const key of query) {
      await page.waitForTimeout(PAUSE_MS);
      await session.send("Input.dispatchKeyEvent", { type: "keyDown", key, text: key });
      await session.send("Input.dispatchKeyEvent", { type: "keyUp", key });
    }
    await page.waitForTimeout(PAUSE_MS);
  }

  const keys = await watched.jsonValue();
  if (keys.length !== queries.join("").length || !keys[0]?.options) {
    throw new Error("A keystroke was not measured, or its frame had no results");
  }
  const times = keys.map(({ ms }) => ms).sort((one, other) => one - other);
  const name = (which: string) => `${label}, ${which} of ${times.length} keystrokes`;
  return [
    { name: name("median"), value: times.at(times.length / 2) ?? 0, budget: BUDGET_MS },
    { name: name("worst"), value: Math.max(...times), budget: BUDGET_MS },
  ];
}
