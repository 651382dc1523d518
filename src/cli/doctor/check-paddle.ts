import { PLANS, priceProblem } from "#core/billing/plans.ts";
import { createFormat } from "#core/text/format.ts";
import { openPaddle } from "#server/billing/paddle/adapter.ts";
import { causeOf } from "#server/billing/paddle/call.ts";
import { paddleSettings } from "#server/billing/paddle/settings.ts";
import { type Config, isLocalMode } from "#server/platform/config.ts";
import { createLog } from "#server/platform/log.ts";
import { type Finding, failed, ok, warning } from "./finding.ts";

/** Only reads. The client token and the webhook's secret can be tried by nothing but a checkout. */
export async function checkPaddle(config: Config): Promise<Finding[]> {
  const settings = paddleSettings(config);
  if (!settings)
    return [(isLocalMode(config) ? ok : warning)("It is not set up, so nobody can pay.")];

  const paddle = openPaddle(
    { log: createLog({ ...config, LOG_LEVEL: "silent" }), now: Date.now },
    settings,
  );
  const findings =
    settings.environment === "production"
      ? []
      : [warning("This is not the live service, so no payment is real.")];
  for (const plan of PLANS) {
    const id = settings.priceIds[plan];
    if (!id) continue;
    try {
      const price = await paddle.price(id);
      const problem = priceProblem(plan, price);
      const amount = createFormat("en").money(
        Number(price.unitPrice.amount),
        price.unitPrice.currencyCode,
      );
      findings.push(
        problem ? failed(`The ${plan} price ${problem}.`) : ok(`The ${plan} price is ${amount}.`),
      );
    } catch (error) {
      const code = causeOf(error)?.code;
      if (!code?.endsWith("not_found"))
        return [
          ...findings,
          failed(code ? `It refuses PADDLE_API_KEY (${code}).` : "It does not answer."),
        ];
      findings.push(failed(`The ${plan} price does not exist.`));
    }
  }
  return findings;
}
