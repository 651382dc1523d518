import "temporal-polyfill/global";
import { stopSignal } from "#cli/stop-signal.ts";
import { startPaddle } from "#tests/support/paddle/stand-in.ts";
import { buildSamples } from "../samples/build-samples.ts";
import { startSampleInstance } from "../samples/sample-instance.ts";
import { openEntrance } from "./entrance.ts";

const stopped = stopSignal();
console.log("Starting a throw-away Dagbók with a year of sample data…");
const paddle = await startPaddle();
const { origin, account, ended, stop } = await startSampleInstance(buildSamples(), {
  settings: { PORT: process.env.PORT || "0", ...paddle.settings },
  onLine: console.log,
}).catch(async (error: unknown) => {
  await paddle.stop();
  throw error;
});
paddle.sendTo(origin, { byItself: true });

try {
  const entrance = await openEntrance(origin, account);
  console.log(`
Open ${entrance.url}

That address signs you in. The app itself is at ${origin},
where the account is ${account.email} with the password ${account.password}
Payments are test payments, to a stand-in for Paddle. Try one under Settings.
Ctrl-C stops the demo and removes all that it holds.`);

  await Promise.race([stopped, ended]);
  entrance.close();
} finally {
  await stop();
  await paddle.stop();
}
