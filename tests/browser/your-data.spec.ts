import { readFile } from "node:fs/promises";
import { unzipSync } from "fflate";
import { axeViolations } from "./support/axe.ts";
import { button, entriesOf, link, PHONE } from "./support/device.ts";
import { expect, test } from "./support/fixtures.ts";

test.use({ serviceWorkers: "block" });

test("a zip fills an account, an area is cleared and undone, and another device exports it all", async ({
  device,
  newDevice,
  site,
}) => {
  const sample = await readFile("tests/frozen/export-zip-v1/dagbok.zip");
  const { page } = device;
  const account = await device.join(site.origin);
  await link(page, "Data and trash").click();
  const journal = page.getByRole("button", { name: /^Journal/ });
  await expect(journal).toHaveText("Journal Empty");
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "dagbok.zip", mimeType: "application/zip", buffer: sample });
  await expect(page.getByText("2 attached files will be stored")).toBeVisible();
  await button(page, "Import").click();
  await expect(journal).toHaveText(/^Journal 1 item · \d+\sKB$/);

  await journal.click();
  expect(await axeViolations(page)).toEqual([]);
  await button(page, "Clear this area").click();
  await expect(journal).toHaveText("Journal Empty");
  await expect(page.getByRole("region", { name: "Trash" })).toContainText("Þórsmörk");
  await button(page, "Undo").click();
  await expect(journal).toContainText("1 item");
  await link(page, "Journal").click();
  await expect(entriesOf(page)).toHaveText([/Þórsmörk/]);
  await device.waitUntilSaved();

  const phone = await newDevice(PHONE);
  await phone.signIn(account);
  await phone.page.goto("/data-management");
  await expect(phone.page.getByRole("button", { name: /^Journal 1 item/ })).toBeVisible();
  const download = phone.page.waitForEvent("download");
  await button(phone.page, "Export everything").click();
  const exported = unzipSync(await readFile(await (await download).path()));
  const photo = "attachments/0001-Þórsmörk.jpg";
  expect(exported[photo]).toEqual(unzipSync(sample)[photo]);
  await expect(phone.page.getByRole("list", { name: "1 attachment is not in it:" })).toHaveText(
    /Fjarri\.pdfThe server does not have it/,
  );
  expect(await axeViolations(phone.page)).toEqual([]);
});
