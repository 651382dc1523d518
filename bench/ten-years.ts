// Run by main.ts, beside a PostgreSQL of its own.
import "temporal-polyfill/global";
import type { Page } from "@playwright/test";
import pg from "pg";
import type { SyncRecord } from "#core/records/record.ts";
import { seedAccount } from "../scripts/samples/account.ts";
import { buildSamples } from "../scripts/samples/build-samples.ts";
import { startSampleInstance } from "../scripts/samples/sample-instance.ts";
import {
  editSeen,
  heapOnHome,
  newDevice,
  openJournal,
  reopenOffline,
  withProfile,
} from "./device-times.ts";
import { type Figure, printFigures } from "./figures.ts";
import { inputToPaint } from "./input-to-paint.ts";
import { tenYearAccount } from "./ten-year-account.ts";
import { welcomePaint } from "./welcome-paint.ts";

const settings = { DATABASE_URL: process.env.TEST_DATABASE_URL };
if (!settings.DATABASE_URL) throw new Error("Run it with: npm run bench -- ten-years");
const { origin, account, stop } = await startSampleInstance(tenYearAccount(), { settings });

async function storedMegabytes(): Promise<number> {
  const pool = new pg.Pool({ connectionString: settings.DATABASE_URL });
  const { rows } = await pool.query("select pg_total_relation_size('records') / 1e6 as size");
  return pool.end().then(() => Number(rows[0].size));
}

async function withAnother<Result>(
  records: SyncRecord[],
  email: string,
  work: (page: Page) => Promise<Result>,
): Promise<Result> {
  const other = await seedAccount(origin, records, email);
  return withProfile({ origin, account: other }, async (page) => {
    await newDevice(page);
    return work(page);
  });
}

function reopenBesideBaselines(page: Page): Promise<number[]> {
  const fewRecords = buildSamples()
    .filter(({ kind }) => kind === "entry")
    .slice(-3);
  return withAnother(fewRecords, "beginner@example.com", (empty) =>
    withAnother(buildSamples(), "one-year@example.com", (year) =>
      reopenOffline([page, empty, year]),
    ),
  );
}

try {
  const welcome = await welcomePaint(origin);

  await withProfile({ origin, account }, async (page) => {
    const { home, everything } = await newDevice(page);
    const [reopen = Number.NaN, emptyReopen = Number.NaN, yearReopen = Number.NaN] =
      await reopenBesideBaselines(page);
    const times: Figure[] = [
      {
        name: "/welcome, largest paint, 4x slower CPU",
        value: welcome.app,
        budget: Math.round(1.5 * welcome.plain),
      },
      { name: "The same as a static page", value: welcome.plain },
      { name: "New device, Home", value: home, budget: 2000 },
      { name: "New device, everything", value: everything, budget: 30_000 },
      {
        name: "Reopen to Home offline",
        value: reopen,
        budget: Math.min(500, Math.round(1.25 * emptyReopen)),
      },
      { name: "The same with a nearly empty account", value: emptyReopen },
      { name: "The same with the demo's year, which fills Home alike", value: yearReopen },
    ];
    const heap = { name: "Script heap on Home", value: await heapOnHome(page), budget: 60 };
    times.push({
      name: "An edit seen on another device",
      value: await editSeen(page, { origin, account }),
      budget: 500,
    });
    const journal = await openJournal(page);
    times.push(
      { name: "The journal's entries, on the first visit", value: journal.first },
      { name: "On a later visit", value: journal.again },
    );
    times.push(...(await inputToPaint(page, 1, 50)), ...(await inputToPaint(page, 4, 200)));
    const stored = { name: "In PostgreSQL, with indexes", value: await storedMegabytes() };
    const fits = [
      printFigures("Ten years, 50,000 records", "ms", times),
      printFigures("Ten years, 50,000 records", "MB", [heap, stored]),
    ];
    if (fits.includes(false)) process.exitCode = 1;
  });
} finally {
  await stop();
}
