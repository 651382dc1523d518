import { button, heading, link, PHONE, textOf } from "./support/device.ts";
import { entryRecords, NOW } from "./support/entries.ts";
import { CONTACT_EMAIL, expect, FULL_CHROMIUM, test } from "./support/fixtures.ts";

test("the front page reads and leads on without scripts, in the device's language", async ({
  site,
  newDevice,
}) => {
  const { page, context } = await newDevice({ javaScriptEnabled: false });
  await page.goto("/");
  await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
  await expect(link(page, "Try 30 days free")).toHaveAttribute(
    "href",
    "/auth?mode=sign-up&trial=true",
  );
  await context.addCookies([{ name: "dagbok.language", value: "is", url: site.origin }]);
  await page.reload();
  await expect(link(page, "Prófaðu frítt í 30 daga")).toBeVisible();
});

test("Icelandic dates, numbers, plurals and order are right in Chromium", async ({
  site,
  device,
}) => {
  const { page } = device;
  await page.clock.setSystemTime(NOW);
  const tags = ["Örn", "Þór", "Zoe", "Ása", "Ægir", "Axel", "Óli", "Otti"];
  const records = entryRecords([
    { day: "2005-03-05", title: "Gamalt", tags },
    ...Array.from({ length: 20 }, (_, index) => ({
      day: "2026-03-04",
      mood: index < 10 ? "happy" : "okay",
    })),
  ]);
  await device.join(site.origin, records);
  await button(page, "ÍS, Íslenska").click();
  await page.reload();
  await expect(heading(page, "Fimmtudagur 5. mars")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "is");
  await expect(page.getByText("Fyrir 21 ári")).toBeVisible();

  await page.goto("/journal");
  await expect(page.getByText("21 færsla")).toBeAttached();
  const sorted = ["Axel", "Ása", "Otti", "Óli", "Zoe", "Þór", "Ægir", "Örn"];
  await expect(page.getByLabel("Merki").getByRole("option")).toHaveText(["Öll merki", ...sorted]);
  await link(page, "Þróun líðanar").click();
  await expect(page.getByText("Meðaltal 3,5 af 5")).toBeVisible();
});

test("mail follows the language that the member last chose", async ({ site, device }) => {
  const { page } = device;
  const { email } = await device.join(site.origin);
  await site.mail.take(email);
  await link(page, "Settings").click();
  const remembered = page.waitForResponse("**/account/language");
  await page.getByRole("radio", { name: "Íslenska" }).click();
  await remembered;
  await button(page, "Senda tengilinn aftur").click();
  expect((await site.mail.take(email)).message.subject).toMatch(/netfang/i);
});

test("the theme follows the system until one is chosen, and is kept", async ({
  site,
  newDevice,
}) => {
  const device = await newDevice({ colorScheme: "dark" });
  const { page } = device;
  const [dark, light] = ["rgb(21, 26, 27)", "rgb(247, 244, 238)"];
  await device.join(site.origin);
  await expect(page.locator("html")).toHaveCSS("background-color", dark);
  await button(page, "Switch to the light theme").click();
  await page.goto("/settings");
  await expect(page.locator("html")).toHaveCSS("background-color", light);
  await page.getByRole("radio", { name: "System" }).click();
  await expect(page.locator("html")).toHaveCSS("background-color", dark);
});

test("zone, clock, week and day start sync, and decide what today is", async ({
  site,
  device,
  newDevice,
}) => {
  const { page } = device;
  await page.clock.setSystemTime(NOW);
  const account = await device.join(
    site.origin,
    entryRecords([{ day: "2026-03-05", title: "Morning" }]),
  );
  await link(page, "Settings").click();
  await page.getByLabel("Time zone").selectOption("Pacific/Auckland");
  await page.getByRole("radio", { name: "12 hours" }).check();
  await page.getByRole("radio", { name: "Sunday" }).check();
  await link(page, "Home").click();
  await expect(heading(page, "Friday 6 March")).toBeVisible();
  await link(page, "Settings").click();
  await page.getByLabel("My day starts at").selectOption("4:00 am");

  const second = await newDevice();
  await second.page.clock.install({ time: NOW });
  await second.signIn(account);
  await expect(second.page.getByText("9:30 am")).toBeVisible();
  await expect(heading(second.page, "Thursday 5 March")).toBeVisible();
  await second.page.clock.fastForward("02:00:00");
  await expect(heading(second.page, "Friday 6 March")).toBeVisible();
  await button(second.page, "Okay").click();
  await link(second.page, "Mood history").click();
  await expect(
    second.page.getByRole("region", { name: "By weekday" }).getByRole("listitem").first(),
  ).toContainText("Sunday");
});

test("a hidden page is gone from the menu and Home, on that device only", async ({
  site,
  device,
  newDevice,
}) => {
  const { page } = device;
  const account = await device.join(site.origin);
  await button(page, "Anxious").click();
  await link(page, "Settings").click();
  await page.getByRole("checkbox", { name: "Mood history" }).uncheck();
  await page.goto("/home");
  await expect(page.getByText("Check-in")).toBeVisible();
  await expect(page.getByText(/Anxious|How are you|Mood history/)).toHaveCount(0);

  const second = await newDevice();
  await second.signIn(account);
  await expect(link(second.page, "Mood history")).toBeVisible();
});

test("a phone gets a bottom bar with the menu as a sheet, and each path starts at the top", async ({
  site,
  newDevice,
}) => {
  const device = await newDevice(PHONE);
  const { page } = device;
  await device.join(site.origin);
  await button(page, "Menu").tap();
  await link(page, "Settings").tap();
  await button(page, "Feedback").tap();
  await expect(link(page, CONTACT_EMAIL)).toHaveAttribute("href", `mailto:${CONTACT_EMAIL}`);
  await page.keyboard.press("Escape");
  await link(page, "Privacy policy").tap();
  await expect(heading(page, "Privacy policy")).toBeInViewport();
  await button(page, "Add or find anything").tap();
  await link(page, "Write in the journal").tap();
  await expect(textOf(page)).toBeFocused();
});

test("a screen that cannot be loaded offers a refresh", async ({ site, newDevice }) => {
  const device = await newDevice({ serviceWorkers: "block" });
  const { page } = device;
  await device.join(site.origin);
  device.line.failWith = ({ url }) => (url?.includes("/assets/") ? 503 : undefined);
  await link(page, "Mood history").click();
  await expect(heading(page, "Failed to load page")).toBeVisible();
  device.line.failWith = () => undefined;
  await button(page, "Refresh Page").click();
  await expect(heading(page, "Your moods will show here")).toBeVisible();
  expect(device.errors.splice(0).join()).toContain("A screen could not be loaded");
});

test("a screen that fails to render offers to try again, inside the shell", async ({
  site,
  device,
}) => {
  const { page } = device;
  await device.join(site.origin);
  const mend = await page.evaluateHandle(() => {
    const { supportedValuesOf } = Intl;
    Intl.supportedValuesOf = () => {
      throw new Error("Broken on purpose");
    };
    return () => Object.assign(Intl, { supportedValuesOf });
  });
  await link(page, "Settings").click();
  await expect(heading(page, "Oops, something went wrong!")).toBeVisible();
  await expect(link(page, "Journal")).toBeVisible();
  await mend.evaluate((run) => void run());
  await button(page, "Try again").click();
  await expect(heading(page, "Appearance")).toBeVisible();
  expect(device.errors.splice(0).join()).toContain("Broken on purpose");
});

test("the app is installable, and screens that were never opened work offline", {
  tag: FULL_CHROMIUM,
}, async ({ site, device }) => {
  const { page } = device;
  await device.join(site.origin);
  await device.waitUntilInstalled();
  const session = await device.context.newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  // A test's browser profile is a private one, where nothing can be installed.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  const sizes = await page.evaluate(async () => {
    const { icons } = await (await fetch("/manifest.webmanifest")).json();
    const measure = async ({ src }: { src: string }) =>
      (await createImageBitmap(await (await fetch(src)).blob())).width;
    return Promise.all(icons.map(measure));
  });
  expect(sizes).toEqual([192, 512, 512]);

  await device.setOffline(true);
  await page.goto("/mood-history");
  await button(page, "ÍS, Íslenska").click();
  await expect(heading(page, "Hér birtist líðanin þín")).toBeVisible();
});

test("an update waits for the member, and taking it keeps the draft", async ({ site, device }) => {
  const { page } = device;
  await device.join(site.origin);
  await device.waitUntilInstalled();
  await link(page, "New entry").click();
  await textOf(page).fill("Half a");

  device.line.workerSuffix = "\n// The next version";
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(page.getByText("A new version is ready.")).toBeVisible();
  await device.setOffline(true);
  await page.keyboard.type(" sentence");
  // Sync can call at any moment, and a call that wakes the old worker holds the new one back.
  await page.evaluate(() => setInterval(() => fetch("/api/v1/instance").catch(() => {}), 10));
  const reloaded = page.waitForEvent("load");
  await button(page, "Update").click();
  await reloaded;
  await expect(textOf(page)).toHaveValue("Half a sentence");
  expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).waiting)).toBeNull();
});

test("a browser without Temporal gets the polyfill", async ({ site, device }) => {
  await device.context.addInitScript(() => Reflect.deleteProperty(globalThis, "Temporal"));
  await device.join(site.origin);
  await button(device.page, "Happy").click();
  await link(device.page, "Mood history").click();
  await expect(device.page.getByText("Average 4 of 5")).toBeVisible();
});
