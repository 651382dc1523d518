import { expect, test } from "vitest";
import { type CataloguePrice, priceProblem } from "./plans.ts";

const MONTHLY: CataloguePrice = {
  status: "active",
  billingCycle: { interval: "month", frequency: 1 },
  trialPeriod: null,
  taxMode: "internal",
  unitPrice: { amount: "600", currencyCode: "USD" },
  unitPriceOverrides: [],
};

test.each<[Partial<CataloguePrice>, string | undefined]>([
  [{}, undefined],
  [{ status: "archived" }, "is archived"],
  [{ billingCycle: { interval: "month", frequency: 3 } }, "has the wrong billing period"],
  [{ billingCycle: null }, "has the wrong billing period"],
  [{ unitPrice: { amount: "600", currencyCode: "EUR" } }, "is not in US dollars"],
  [{ unitPrice: { amount: "699", currencyCode: "USD" } }, "is not $6.00"],
  [{ taxMode: "account_setting" }, "does not include tax"],
  [{ trialPeriod: {} }, "has a trial of its own"],
  [{ unitPriceOverrides: [{}] }, "differs by country"],
])("a monthly price with %j has the problem %s", (change, problem) => {
  expect(priceProblem("monthly", { ...MONTHLY, ...change })).toBe(problem);
});

test("a price that renews is never sold as lifetime access", () => {
  expect(priceProblem("lifetime", MONTHLY)).toBe("has the wrong billing period");
});
