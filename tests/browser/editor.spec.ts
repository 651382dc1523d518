import { button, entriesOf, heading, link, PHONE, textOf, titleOf } from "./support/device.ts";
import { expect, test } from "./support/fixtures.ts";

test.use({ serviceWorkers: "block" });

test("undo and redo take back only the member's own typing, also after a sync", async ({
  site,
  device,
}) => {
  const { page } = device;
  await device.join(site.origin);
  await page.goto("/journal?entry=new");
  await titleOf(page).pressSequentially("Walk home");
  await textOf(page).pressSequentially("precious words");
  await page.keyboard.press("Control+a");
  await page.keyboard.type("x");
  await device.waitUntilSaved();

  const tab = await device.context.newPage();
  await tab.goto(page.url());
  await textOf(tab).press("Control+End");
  await tab.keyboard.type(" from afar");
  await titleOf(tab).fill("Walk");
  await expect(textOf(page)).toHaveValue("x from afar");
  await expect(titleOf(page)).toHaveValue("Walk");

  await page.keyboard.press("Control+z");
  await expect(textOf(tab)).toHaveValue("precious words from afar");
  await page.keyboard.press("Control+y");
  await page.keyboard.press("Control+Shift+z");
  await expect(textOf(tab)).toHaveValue("x from afar");

  for (const key of [
    "Control+z",
    "Control+z",
    "Control+z",
    "Control+y",
    "Control+y",
    "Control+y",
  ]) {
    await titleOf(page).press(key);
  }
  // The browser keeps one history for the whole page, which other fields can reach.
  for (const key of ["z", "z", "z", "z", "y", "y", "y", "y"])
    await page.getByLabel("Add a tag").press(`Control+${key}`);
  await expect(titleOf(page)).toHaveValue("Walk");
  expect(["", "precious words", "x"].map((own) => `${own} from afar`)).toContain(
    await textOf(page).inputValue(),
  );
});

test("lines that begin with an Icelandic date keep their numbers when read", async ({
  site,
  device,
}) => {
  await device.join(site.origin);
  await device.writeEntry("Sumar", "17. júní fórum við í bæinn.\n\n3. ágúst fórum við í Þórsmörk.");
  await button(device.page, "Preview").click();
  await expect(device.page.getByRole("listitem").filter({ hasText: "ágúst" })).toHaveAttribute(
    "value",
    "3",
  );
});

test("tags are kept whole, even when Back is pressed before Enter", async ({ site, device }) => {
  const { page } = device;
  await device.join(site.origin);
  await link(page, "New entry").click();
  await page
    .getByLabel("Add a tag")
    .pressSequentially("family dinner, swimming, birthday, grandmother");
  await page.goBack();
  await expect(page.getByText(/#family dinner\s#swimming\s#birthday\s#grandmother/)).toBeVisible();
});

test("the second half of a double tap does not hit what the first brought up", async ({
  site,
  newDevice,
}) => {
  const device = await newDevice({ viewport: PHONE.viewport });
  const { page } = device;
  await device.join(site.origin);
  await device.writeEntry("Kept", "Words");
  await link(page, "Home").click();
  await link(page, "Journal").click();
  await link(page, "New entry").hover();
  await page.mouse.down();
  await page.mouse.up();
  await expect(textOf(page)).toBeFocused();
  await button(page, "Favourite").hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await page.keyboard.type("Typed");
  await expect(textOf(page)).toHaveValue("Typed");
  await device.waitUntilSaved();
  await expect(button(page, "Favourite")).toHaveAttribute("aria-pressed", "false");

  await button(page, "Back").dblclick();
  await expect(entriesOf(page)).toHaveCount(2);
  await expect(heading(page, "Journal")).toBeVisible();
});

test("the text stays in its place, and the focus nearby, when the entry is trashed elsewhere", async ({
  site,
  device,
}) => {
  const { page } = device;
  await device.join(site.origin);
  await device.writeEntry("Still", "Typing");
  const place = await textOf(page).boundingBox();
  const tab = await device.context.newPage();
  await tab.goto(page.url());
  await button(tab, "Move to the trash").click();

  await expect(page.getByText("This is in the trash.")).toBeInViewport();
  expect(await textOf(page).boundingBox()).toEqual(place);
  await button(page, "Restore").press("Enter");
  await expect(button(page, "Restore")).toHaveCount(0);
  await expect(page.locator("main:focus-within")).toBeAttached();
});
