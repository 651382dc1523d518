import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium, type Page } from "@playwright/test";
import { v7 } from "uuid";
import { entryKind, newEntryValues } from "#core/journal/entry.ts";
import { applyInMemory } from "#core/records/apply-in-memory.ts";
import { create } from "#core/records/edits.ts";
import { syncResponseSchema } from "#core/sync/protocol.ts";
import { chromiumLaunchOptions } from "../scripts/chromium.js";
import type { SampleAccount } from "../scripts/samples/account.ts";
import { medianOf, percentileOf } from "./figures.ts";
import { untilSynced } from "./importing.ts";

interface Site {
  origin: string;
  account: SampleAccount;
}

declare global {
  var homeShown: Promise<number>;
}

/** Home is usable once a mood can be picked. The time is of the frame after that, from the navigation. */
function watchForHome(): void {
  globalThis.homeShown = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (
        ![...document.querySelectorAll("h2")].some(
          ({ textContent }) => textContent === "How are you?",
        )
      )
        return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    });
    observer.observe(document, { childList: true, subtree: true });
  });
}

/** A profile on disk, since an ordinary context keeps IndexedDB in memory. */
export async function withProfile<Result>(
  { origin, account: { email, password } }: Site,
  work: (page: Page) => Promise<Result>,
): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), "dagbok-bench-"));
  const context = await chromium.launchPersistentContext(folder, {
    ...chromiumLaunchOptions(),
    baseURL: origin,
    viewport: { width: 1360, height: 900 },
  });
  try {
    context.setDefaultTimeout(300_000);
    await context.request.post("/api/auth/sign-in/email", { data: { email, password } });
    await context.addInitScript(watchForHome);
    return await work(await context.newPage());
  } finally {
    await context.close();
    await rm(folder, { recursive: true, force: true });
  }
}

async function openHome(page: Page): Promise<number> {
  await page.goto("/home");
  return page.evaluate(() => homeShown);
}

export async function newDevice(page: Page) {
  const home = await openHome(page);
  await untilSynced(page);
  const everything = await page.evaluate(() => performance.now());
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  return { home, everything };
}

async function reopen(page: Page): Promise<number> {
  await page.waitForTimeout(500);
  const time = await openHome(page);
  await page.goto("about:blank");
  return time;
}

/** A median for each page. They take turns, since a shared machine's speed drifts. */
export async function reopenOffline(pages: Page[]): Promise<number[]> {
  const runs = pages.map((page) => ({ page, times: [] as number[] }));
  for (const page of pages) {
    await page.goto("about:blank");
    await page.context().setOffline(true);
  }
  for (let round = 0; round < 7; round += 1) {
    for (const { page, times } of runs) times.push(await reopen(page));
  }
  for (const page of pages) await page.context().setOffline(false);
  return runs.map(({ times }) => percentileOf(times, 50));
}

/** After the reminders have been planned, and the garbage collected. */
export async function heapOnHome(page: Page): Promise<number> {
  await openHome(page);
  await page.waitForTimeout(4000);
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.collectGarbage");
  return (await session.send("Runtime.getHeapUsage")).usedSize / 1e6;
}

/** From a tap in the menu until the entries are there, on the first visit and on later ones. */
export async function openJournal(page: Page) {
  const menu = page.locator("aside nav");
  async function visit(): Promise<number> {
    await menu.getByRole("link", { name: "Settings" }).click();
    await page.waitForTimeout(1000);
    return menu.getByRole("link", { name: "Journal" }).evaluate(async (link: HTMLElement) => {
      const began = performance.now();
      link.click();
      while (!document.querySelector("[data-index]")) await new Promise(requestAnimationFrame);
      return performance.now() - began;
    });
  }
  const first = await medianOf(3, () => openHome(page).then(visit));
  return { first, again: await medianOf(7, visit) };
}

/** From another device's request until its entry is on this one's Home. */
export async function editSeen(page: Page, { origin, account }: Site): Promise<number> {
  const rule = { zone: Temporal.Now.timeZoneId(), dayStartsAt: "00:00" };
  const headers = { ...account.headers, "Content-Type": "application/json" };
  const sync = async (body: object) =>
    syncResponseSchema.parse(
      await (
        await fetch(`${origin}/api/v1/sync`, {
          method: "POST",
          headers,
          body: JSON.stringify(body),
        })
      ).json(),
    );
  const first = await sync({ cursor: null, changes: [] });
  const cursor = first.status === "ok" ? { ...first.cursor, position: first.cursor.head } : null;

  return medianOf(7, async () => {
    await page.waitForTimeout(1000);
    const id = v7();
    const changes = [
      ...applyInMemory(
        [create(entryKind, id, { ...newEntryValues(Date.now(), rule), title: id })],
        Date.now(),
      ).values(),
    ];
    const began = performance.now();
    await Promise.all([
      sync({ cursor, changes }),
      page.waitForFunction((title) => document.body.textContent.includes(title), id),
    ]);
    return performance.now() - began;
  });
}
