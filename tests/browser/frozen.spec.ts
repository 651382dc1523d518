import { readFile } from "node:fs/promises";
import { link } from "./support/device.ts";
import { expect, test } from "./support/fixtures.ts";

test("what version 1 kept in localStorage opens whole: session, choices and a draft", async ({
  site,
  newDevice,
}) => {
  const file = new URL("../frozen/browser-storage-v1/local-storage.json", import.meta.url);
  const localStorage = Object.entries(JSON.parse(await readFile(file, "utf8"))).map(
    ([name, value]) => ({
      name,
      value: JSON.stringify(value),
    }),
  );
  const { page } = await newDevice({
    storageState: { cookies: [], origins: [{ origin: site.origin, localStorage }] },
  });

  await page.goto("/journal");
  await expect(page.getByRole("list", { name: "Færslur" })).toHaveText(
    "Mars 2026Fim. 5. mar., 13:05DrögSíðustu orðin 🌋",
  );
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(link(page, "Þróun líðanar")).toHaveCount(0);
});
