// Run by main.ts, beside a PostgreSQL of its own.
import "temporal-polyfill/global";
import { ADMIN_API } from "#core/admin/endpoint.ts";
import { TIMEFRAMES } from "#core/admin/timeframe.ts";
import { readConfig } from "#server/platform/config.ts";
import { openDatabase } from "#server/platform/database/open-database.ts";
import { createLog } from "#server/platform/log.ts";
import { startSampleInstance } from "../scripts/samples/sample-instance.ts";
import { type Figure, medianOf, printFigures } from "./figures.ts";
import { fillLargeInstall } from "./large-install.ts";

const RUNS = 5;
const inEachTimeframe = (path: string) =>
  TIMEFRAMES.map((timeframe) => `${path}?timeframe=${timeframe}`);
const paged = (path: string, lastPage: number) => [
  path,
  `${path}?page=${lastPage}`,
  `${path}?search=member4715`,
  `${path}?search=example`,
];

const TABS = {
  Overview: inEachTimeframe("overview"),
  Analytics: inEachTimeframe("analytics"),
  Users: [...paged("users", 4000), "users/support?userId=e4da3b7fbbce2345d7772b0674a318d5"],
  Roles: ["roles"],
  "Billing overview": ["billing"],
  Subscriptions: paged("subscriptions", 800),
  Transactions: paged("transactions", 4800),
  "System health": inEachTimeframe("health"),
  "Audit log": paged("audit", 400),
  "Codes, Content, Translations and Instructions": [
    "codes",
    "messages",
    "backgrounds",
    "translations",
    "setup",
  ],
};

const settings = { DATABASE_URL: process.env.TEST_DATABASE_URL };
if (!settings.DATABASE_URL) throw new Error("Run it with: npm run bench -- admin");
const config = readConfig(settings);
const database = await openDatabase(config, createLog(config));
const { origin, account, stop } = await startSampleInstance([], { settings, onLine: console.log });

async function timeOf(question: string): Promise<number> {
  const began = performance.now();
  const response = await fetch(`${origin}${ADMIN_API}/${question}`, { headers: account.headers });
  await response.json();
  if (!response.ok) throw new Error(`${question} answered ${response.status}`);
  return performance.now() - began;
}

try {
  await fillLargeInstall(database);
  const figures: Figure[] = [];
  for (const [tab, questions] of Object.entries(TABS)) {
    let slowest = { name: tab, value: 0 };
    for (const question of questions) {
      const value = await medianOf(RUNS, () => timeOf(question));
      if (value > slowest.value) slowest = { name: `${tab} (${question})`, value };
    }
    figures.push({ ...slowest, budget: 500 });
  }
  if (!printFigures("Each tab's slowest question", "ms", figures)) process.exitCode = 1;
} finally {
  await stop();
  await database.close();
}
