import "temporal-polyfill/global";
import { stopSignal } from "#cli/stop-signal.ts";
import { buildSamples } from "../samples/build-samples.ts";
import { startSampleInstance } from "../samples/sample-instance.ts";
import { openEntrance } from "./entrance.ts";

const stopped = stopSignal();
console.log("Starting a throw-away Dagbók with a year of sample data…");
const { origin, account, ended, stop } = await startSampleInstance(buildSamples(), {
  settings: { PORT: process.env.PORT || "0" },
  onLine: console.log,
});

try {
  const entrance = await openEntrance(origin, account);
  console.log(`
Open ${entrance.url}

That address signs you in. The app itself is at ${origin},
where the account is ${account.email} with the password ${account.password}
Ctrl-C stops the demo and removes all that it holds.`);

  await Promise.race([stopped, ended]);
  entrance.close();
} finally {
  await stop();
}
