import { button, link, textOf } from "./support/device.ts";
import { expect, test } from "./support/fixtures.ts";

test("an expired session keeps what is unsent until the member signs in again", async ({
  site,
  device,
  newDevice,
}) => {
  const { page } = device;
  const account = await device.join(site.origin);
  await device.writeEntry("Session", "Before.");
  await device.context.clearCookies();
  await page.keyboard.type(" After it ended.");
  await expect(button(page, "Needs attention")).toBeVisible();

  await page.reload();
  await expect(textOf(page)).toHaveValue("Before. After it ended.");
  await button(page, "Sign in").click();
  await expect(page.getByLabel("Email")).toHaveValue(account.email);
  await device.fillSignIn(account);
  await device.waitUntilSaved();

  const second = await newDevice();
  await second.signIn(account);
  await expect(second.page.getByText("Before. After it ended.")).toBeVisible();
});

test("another account on the same browser neither sees nor sends the first one's words", async ({
  site,
  device,
}) => {
  const { page } = device;
  const first = await device.join(site.origin);
  await device.writeEntry("Mine", "Sent.");
  await device.context.clearCookies();
  await page.keyboard.type(" Unsent.");
  await expect(button(page, "Needs attention")).toBeVisible();

  await device.join(site.origin);
  await link(page, "Journal").click();
  await expect(page.getByText("A blank page, no rules")).toBeVisible();
  await button(page, "Sign out").click();
  await expect(page).toHaveURL("/welcome");

  await device.signIn(first);
  await expect(page.getByText("Sent. Unsent.")).toBeVisible();
  await device.waitUntilSaved();
});

test("signing out sends first, and then leaves nothing on the device", async ({ site, device }) => {
  const { page } = device;
  const account = await device.join(site.origin);
  await page.goto("/journal?entry=new");
  await textOf(page).pressSequentially("Typed just before leaving");
  await button(page, "Sign out").click();
  await expect(page.getByText("You are signed out.")).toBeVisible();
  expect(await device.storedNames()).toEqual([]);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(account.email);

  await device.signIn(account);
  await expect(page.getByText("Typed just before leaving")).toBeVisible();
});

test("signing out offline warns with a count, and ends the session when the line returns", async ({
  site,
  device,
}) => {
  const { page } = device;
  await device.joinAndGoOffline(site.origin);
  await button(page, "Calm").click();
  await link(page, "New entry").click();
  await textOf(page).fill("Only here");

  await button(page, "Sign out").click();
  await expect(page.getByRole("dialog", { name: "2 changes have not been sent" })).toBeVisible();
  await button(page, "Stay signed in").click();
  await expect(textOf(page)).toHaveValue("Only here");
  await button(page, "Sign out").click();
  await button(page, "Sign out anyway").click();
  await expect(page).toHaveURL("/welcome");

  await device.setOffline(false);
  const viewer = () =>
    page.evaluate(async () => (await (await fetch("/api/v1/viewer")).json()).viewer);
  await expect.poll(viewer).toBeNull();
  await expect(page).toHaveURL("/welcome");
  expect(await device.storedNames()).toEqual([]);
});
