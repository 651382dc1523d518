import { button, heading, link, newCredentials } from "./support/device.ts";
import { expect, OWNER_EMAIL, test } from "./support/fixtures.ts";
import { setUpTwoFactor } from "./support/security.ts";

test("a form says which step failed when the server gives no reason", async ({ site, device }) => {
  const { page } = device;
  const expectFailed = (step: string) =>
    expect(page.getByRole("alert")).toHaveText(`${step}. An error occurred. Please try again.`);
  await page.route("**/api/**", (route) =>
    route.request().method() === "POST" && !route.request().url().endsWith("/sync")
      ? route.fulfill({ status: 500, json: { code: "server-error", message: "" } })
      : route.fallback(),
  );

  await page.goto("/auth");
  await device.fillSignIn(newCredentials());
  await expectFailed("Sign in failed");
  await link(page, "Forgot password?").click();
  await expect(heading(page, "Reset your password")).toBeVisible();
  await page.getByLabel("Email").fill(newCredentials().email);
  await button(page, "Send reset link").click();
  await expectFailed("Password reset failed");
  await page.goto("/subscribe?plan=monthly&step=checkout");
  await button(page, "Create account").click();
  await expect(page.getByLabel("Email")).toHaveAccessibleDescription("Please enter your email");
  await device.fillSignUp(newCredentials());
  await expectFailed("Sign up failed");

  const { password } = await device.join(site.origin);
  await page.goto("/settings");
  await button(page, "Edit profile").click();
  await button(page, "Save").click();
  await expectFailed("Profile update failed");
  await page.goto("/settings?security=1");
  await button(page, "Set up two-factor").click();
  await page.getByRole("dialog").getByLabel("Password").fill(password);
  await button(page, "Continue").click();
  await expectFailed("2FA Setup Failed");
});

test("sign-up names what is wrong and keeps what was typed", async ({
  site,
  device,
  newDevice,
}) => {
  const { page } = device;
  await page.goto("/auth");
  await link(page, "Sign up").click();
  await page.getByLabel("First name").fill("Sample");
  await button(page, "Create account").click();
  await expect(page.getByLabel("Email")).toBeFocused();
  await expect(page.getByLabel("Email")).toHaveAccessibleDescription("Email is required");
  await expect(page.getByText("Password is required")).toBeVisible();
  await expect(page.getByText("Please tick this box")).toBeVisible();

  await page.getByLabel("Email").fill("not an address");
  await page.getByLabel("Password", { exact: true }).fill("short");
  await button(page, "Create account").click();
  await expect(page.getByText("Please enter a valid email address")).toBeVisible();
  await expect(page.getByText("Password must be at least 8 characters long")).toBeVisible();
  await expect(page.getByText("Passwords do not match")).toBeVisible();

  const taken = await (await newDevice()).join(site.origin);
  await device.fillSignUp(taken);
  await expect(page.getByRole("alert")).toHaveText(
    "This email is already registered. Please sign in instead.",
  );
  await expect(page.getByLabel("First name")).toHaveValue("Sample");
});

test("sign-in tells a wrong password from a dead line", async ({ device }) => {
  await device.page.goto("/auth");
  await device.fillSignIn(newCredentials());
  await expect(device.page.getByRole("alert")).toHaveText("Invalid email or password");
  await device.waitUntilInstalled();
  await device.setOffline(true);
  await button(device.page, "Sign in").click();
  await expect(device.page.getByRole("alert")).toContainText("Network error");
});

test("a member without access keeps settings and data, and gets in with one tap", async ({
  device,
}) => {
  const { page } = device;
  await page.goto("/auth?mode=sign-up");
  await device.fillSignUp(newCredentials());
  await expect(page).toHaveURL("/subscribe");
  for (const path of ["/home", "/journal", "/welcome", "/auth", "/admin"]) {
    await page.goto(path);
    await expect(page).toHaveURL("/subscribe");
  }
  await link(page, "Data and trash").click();
  await expect(button(page, "Download a copy")).toBeVisible();
  await expect(link(page, "Journal")).toHaveCount(0);
  await link(page, "Settings").click();
  await link(page, "Subscription").click();

  await page.getByLabel("Coupon code").fill("NOTHING");
  await button(page, "Apply code").click();
  await expect(page.getByRole("alert")).toHaveText("Invalid coupon code");
  await button(page, "Try 30 days free").click();
  await device.skipFirstRun();
  await expect(heading(page, "How are you?")).toBeVisible();
  await page.goto("/admin");
  await expect(page).toHaveURL("/home");
});

test("the owner verifies by mail in another browser, and a lifetime code lets a member in", async ({
  site,
  device,
  newDevice,
}) => {
  const owner = { ...newCredentials(), email: OWNER_EMAIL };
  await device.page.goto("/auth?mode=sign-up");
  await device.fillSignUp(owner);
  const mail = await site.mail.take(OWNER_EMAIL);

  const other = await newDevice();
  await other.page.goto(String(mail.link));
  await other.fillSignIn(owner);
  await expect(other.page.getByText("Your email is verified")).toBeVisible();
  await link(other.page, "Continue").click();
  await expect(link(other.page, "Admin Dashboard")).toBeVisible();
  await link(other.page, "Admin Dashboard").click();
  await link(other.page, "Open Security").click();
  await expect(other.page.getByText("you need two-factor or a passkey")).toBeVisible();
  await setUpTwoFactor(other.page, owner.password);
  await other.page.goto("/admin?tab=billing&view=discounts");
  await other.page.getByLabel("Code", { exact: true }).fill("forever");
  await other.page.getByLabel("Type").selectOption("Free lifetime access");
  await button(other.page, "Create code").click();
  await expect(other.page.getByRole("row", { name: "FOREVER" })).toContainText("0 of 100");

  const member = await newDevice();
  await member.page.goto("/auth?mode=sign-up");
  await member.fillSignUp(newCredentials());
  await member.page.getByLabel("Coupon code").fill(" forever ");
  await button(member.page, "Apply code").click();
  await member.skipFirstRun();
  await expect(member.page).toHaveURL("/home");
  await link(member.page, "Settings").click();
  await expect(member.page.getByText("Lifetime access")).toBeVisible();
});

test("a forgotten password is reset by mail, once", async ({ site, device, newDevice }) => {
  const { page } = device;
  const { email } = await (await newDevice()).join(site.origin);
  await site.mail.take(email);
  await page.goto("/auth");
  await link(page, "Forgot password?").click();
  await expect(heading(page, "Reset your password")).toBeVisible();
  await page.getByLabel("Email").fill(email);
  await button(page, "Send reset link").click();
  await expect(page.getByText("a link is on its way")).toBeVisible();

  const mail = await site.mail.take(email);
  const password = "a brand new password";
  async function choosePassword() {
    await page.goto(String(mail.link));
    await page.getByLabel("New password").fill(password);
    await page.getByLabel("Confirm password").fill(password);
    await button(page, "Save password").click();
  }
  await choosePassword();
  await expect(page).toHaveURL("/auth");
  await choosePassword();
  await expect(page.getByRole("alert")).toHaveText(
    "This password reset link is invalid or has expired. Please request a new one.",
  );
  await device.signIn({ email, password });
});

test("a visitor is sent on from closed paths and stays on open ones", async ({ device }) => {
  const { page } = device;
  for (const [path, destination] of [
    ["/", "/welcome"],
    ["/journal", "/welcome"],
    ["/settings", "/welcome"],
    ["/admin", "/auth"],
  ] as const) {
    await page.goto(path);
    await expect(page).toHaveURL(destination);
  }
  for (const [path, title] of [
    ["/shopping", "Shopping"],
    ["/terms", "Terms of service"],
    ["/no/such/page", "Page not found"],
  ] as const) {
    await page.goto(path);
    await expect(heading(page, title)).toBeVisible();
    await expect(page).toHaveURL(path);
  }
});

test("offline, a trial opens the app for seven days past its end, and no flag grants more", async ({
  site,
  device,
}) => {
  const { page } = device;
  await device.joinAndGoOffline(site.origin);
  const inDays = (days: number) => Date.now() + days * 24 * 60 * 60 * 1000;

  await page.clock.setSystemTime(inDays(36));
  await page.goto("/journal");
  await expect(heading(page, "Journal")).toBeVisible();
  await page.clock.setSystemTime(inDays(38));
  await page.evaluate(() => localStorage.setItem("subscriptionCompleted", "true"));
  await page.reload();
  await expect(page).toHaveURL("/subscribe");
});

test("the page after payment waits for the server, and explains a delay", async ({ device }) => {
  const { page } = device;
  await page.goto("/auth?mode=sign-up");
  await device.fillSignUp(newCredentials());
  await expect(page).toHaveURL("/subscribe");
  await page.clock.install();
  await page.goto("/subscription-success");
  await expect(heading(page, "Waiting for confirmation")).toBeVisible();
  await page.clock.runFor(31_000);
  await expect(page.getByText("No payment has been confirmed yet")).toBeVisible();

  const tab = await device.context.newPage();
  await tab.goto("/subscribe");
  await button(tab, "Try 30 days free").click();
  await expect(page).toHaveURL("/start");
});
