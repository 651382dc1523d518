import "temporal-polyfill/global";
import { cpus, loadavg } from "node:os";
import { benchCalendar } from "./calendar.ts";
import { benchDaylio } from "./daylio.ts";
import { benchFood } from "./food.ts";
import { benchHome } from "./home.ts";
import { onPostgres } from "./on-postgres.ts";
import { benchSearch } from "./search.ts";

const BENCHMARKS = {
  home: benchHome,
  calendar: benchCalendar,
  daylio: benchDaylio,
  food: benchFood,
  search: benchSearch,
  reminders: onPostgres("bench/send-reminders.ts"),
  "ten-years": onPostgres("bench/ten-years.ts"),
  sync: onPostgres("bench/sync-load.ts"),
  admin: onPostgres("bench/admin-console.ts"),
};
const wanted = process.argv.slice(2);

console.log(`${cpus().length} × ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}`);
for (const [name, run] of Object.entries(BENCHMARKS)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  const isWithinBudget = await run();
  if (!isWithinBudget) process.exitCode = 1;
}
