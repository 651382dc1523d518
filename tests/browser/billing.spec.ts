import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { BILLING_PATHS, transactionSchema } from "#core/billing/protocol.ts";
import { DAY_MS } from "#core/time/durations.ts";
import { API_KEY, type PaddleStandIn, WEBHOOK_SECRET } from "#tests/support/paddle/stand-in.ts";
import { ROOT } from "../../scripts/run.js";
import { axeViolations } from "./support/axe.ts";
import { button, type Device, heading, link, newCredentials, PHONE } from "./support/device.ts";
import { expect, test } from "./support/fixtures.ts";

const checkoutOf = (page: Page) => page.frameLocator("iframe[title='Test payment']");
const pay = (page: Page) =>
  checkoutOf(page).getByRole("button", { name: "Pay with a test card" }).click();
const planOf = (page: Page) => page.getByRole("region", { name: "Your plan" });

/** On the payment page alone, a request to Paddle is no error. */
function admitPaddle({ page, errors }: Device, paddle: PaddleStandIn): void {
  page.context().on("request", (request) => {
    const isAdmitted =
      page.url().includes("/paymentwithpaddle") || request.url().endsWith("/invoice");
    if (request.url().startsWith(paddle.url) && isAdmitted)
      errors.splice(errors.indexOf(request.url()), 1);
  });
}

/** The server applies a webhook after it has answered it. */
async function expectInSettings(page: Page, text: string | RegExp): Promise<void> {
  await expect(async () => {
    await page.goto("/settings");
    await expect(planOf(page)).toContainText(text, { timeout: 2000 });
  }).toPass();
}

test("a visitor subscribes, renews, mends a failed payment, cancels, lapses and can still export", async ({
  site: { paddle },
  device,
}) => {
  const { page } = device;
  const credentials = newCredentials();
  admitPaddle(device, paddle);
  await page.goto("/pricing");
  await expect(page.getByText("$60.00 a year")).toBeVisible();
  await link(page, "Choose a plan").click();
  await link(page, "Continue").click();
  await expect(page.getByText("You pay $6.00 today. Then $6.00 every month")).toBeVisible();
  await device.fillSignUp(credentials);
  await checkoutOf(page).getByRole("button", { name: "declined" }).click();
  await checkoutOf(page).getByRole("button", { name: "Close" }).click();
  await expect(page.getByRole("alert")).toContainText("Payment processing failed");
  await button(page, "Open checkout again").click();
  await pay(page);
  await expect(heading(page, "Thank you")).toBeVisible();
  await device.skipFirstRun();
  await expect(heading(page, "How are you?")).toBeVisible();
  await device.writeEntry("Paid for", "Mine to keep");

  paddle.books.advance(32 * DAY_MS);
  for (const customer of paddle.books.customers)
    customer.declines = customer.email === credentials.email;
  paddle.books.advance(32 * DAY_MS);
  await expectInSettings(page, "Past due");
  await button(page, "Payment history").click();
  await expect(planOf(page).getByRole("listitem")).toHaveText([
    /\$6.00 Failed/,
    /\$6.00 Paid/,
    /\$6.00 Paid/,
  ]);
  expect(await axeViolations(page)).toEqual([]);
  const invoice = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download the invoice" }).first().click();
  expect((await invoice).suggestedFilename()).toBe("test-invoice.txt");
  await page.goto("/home");
  await link(page, "See your plan").click();
  await expect(heading(page, "Your plan")).toBeInViewport();
  await button(page, "Change payment method").click();
  await pay(page);
  await expect(planOf(page)).toContainText(/Active.*Next charge/);

  await button(page, "Cancel subscription").click();
  await button(page, "Keep subscription").click();
  await button(page, "Cancel subscription").click();
  await expect(planOf(page)).toContainText("You will not be charged again");
  paddle.books.advance(32 * DAY_MS);
  await expectInSettings(page, "You are not subscribed");
  await page.goto("/journal");
  await expect(page.getByText("Your access has ended. Everything you wrote is kept")).toBeVisible();
  await link(page, "Data and trash").click();
  const copy = page.waitForEvent("download");
  await button(page, "Download a copy").click();
  expect(await readFile(await (await copy).path(), "utf8")).toContain("Mine to keep");
});

test("in the installed app, a trial's last days lead to checkout, and Paddle stays on its own page", async ({
  site: { origin, paddle },
  newDevice,
}) => {
  const device = await newDevice(PHONE);
  const { page } = device;
  admitPaddle(device, paddle);
  const account = await device.join(origin);
  const headers = { ...account.headers, "Content-Type": "application/json" };
  const post = (path: string, body: object) =>
    fetch(origin + path, { method: "POST", headers, body: JSON.stringify(body) });
  await device.waitUntilInstalled();
  await expect(page.getByText("of your free trial")).toHaveCount(0);
  await page.clock.setSystemTime(Date.now() + 25 * DAY_MS);
  await page.reload();
  await expect(page.getByText("5 days left of your free trial.")).toBeVisible();
  await link(page, "Keep Dagbók").tap();
  await page.getByRole("radio", { name: "Yearly" }).check();
  await expect(page.getByText(/Nothing today\. You pay \$60\.00 once your trial/)).toBeVisible();
  await button(page, "Continue to checkout").tap();
  await checkoutOf(page).getByRole("button", { name: "Close" }).tap();
  await expect(page.getByText("Payment was cancelled")).toBeVisible();
  // axe visits every frame, and the checkout's may still be closing.
  await expect.poll(() => page.frames().length).toBe(1);
  expect(await axeViolations(page)).toEqual([]);

  const hasPaddle = () => page.evaluate(() => "PaddleBillingV1" in window);
  expect(await hasPaddle()).toBe(true);
  await link(page, "Back to the plans").tap();
  await button(page, "Continue to checkout").waitFor();
  expect(await hasPaddle()).toBe(false);
  await button(page, "Continue to checkout").tap();
  await pay(page);
  await expect(heading(page, "How are you?")).toBeVisible();
  await expect(page.getByText("of your free trial")).toHaveCount(0);

  paddle.books.advance(31 * DAY_MS);
  await expectInSettings(page, "Active");
  await button(page, "Switch to yearly").tap();
  await expect(page.getByRole("dialog")).toContainText(/Due now\$5\d\.\d\d/);
  expect(await axeViolations(page)).toEqual([]);
  // Its answer is lost. The dialog must not stay, and offer the way back under the same button.
  await page.route("**/billing/change", (route) =>
    post(BILLING_PATHS.change, route.request().postDataJSON()).then(() => route.abort()),
  );
  await button(page, "Pay and switch").tap();
  await expect(planOf(page)).toContainText(/Plan\$60.00 a year/);
  await expect(page.getByRole("dialog")).toHaveCount(0);

  const bought = await post(BILLING_PATHS.checkout, { plan: "lifetime" });
  paddle.books.pay(transactionSchema.parse(await bought.json()).transactionId);
  await expectInSettings(page, /yours for good.*no longer renews/);
  await expect(planOf(page)).toContainText(/your subscription.*lifetime access/);
  await button(page, "Withdraw and refund").first().tap();
  await expect(button(page.getByRole("dialog"), "Back")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(button(page, "Withdraw and refund").first()).toBeFocused();
  await page.keyboard.press("Enter");
  await button(page, "Confirm withdrawal").tap();
  await expect(planOf(page)).toContainText("is waiting for the payment service's approval");

  await page.route("**/billing/offer", (route) =>
    route.fulfill({ json: { checkout: null, prices: [] } }),
  );
  for (const path of ["/subscribe", "/paymentwithpaddle"]) {
    await page.goto(path);
    await expect(page.getByText("Payment is not set up on this server")).toBeVisible();
  }
});

test("the build holds no stand-in, and its web files nothing of the server's side of Paddle", async () => {
  async function textOf(folder: string): Promise<string> {
    const names = await readdir(join(ROOT, "dist", folder), { recursive: true });
    const files = names.filter((name) => /\.(js|html|css|json|map)$/.test(name));
    const read = (name: string) => readFile(join(ROOT, "dist", folder, name), "utf8");
    return (await Promise.all(files.map(read))).join();
  }
  const [web, program] = [await textOf("web"), await textOf("cli")];
  const traces = [
    API_KEY,
    WEBHOOK_SECRET,
    "Pay with a test card",
    "PADDLE_API_KEY",
    "cdn.paddle.com",
  ];
  expect(traces.filter((trace) => web.includes(trace))).toEqual(["cdn.paddle.com"]);
  expect(traces.filter((trace) => program.includes(trace))).toEqual([
    "PADDLE_API_KEY",
    "cdn.paddle.com",
  ]);
});
