import { randomUUID } from "node:crypto";
import { CONTENT_PATHS } from "#core/content/protocol.ts";
import { axeViolations } from "./support/axe.ts";
import { button, heading } from "./support/device.ts";
import { expect, test } from "./support/fixtures.ts";

test("an announcement that is dismissed offline stays away, and the server is told later", async ({
  site,
  device,
}) => {
  const { page } = device;
  const id = randomUUID();
  // A real one would reach the members of every other test.
  const announcements = [{ id, title: "News", content: "Good news" }];
  await page.route(`**${CONTENT_PATHS.current}`, (route) =>
    route.fulfill({ json: { announcements, backgrounds: [] } }),
  );
  await device.join(site.origin);
  await expect(heading(page, "News")).toBeVisible();
  expect(await axeViolations(page)).toEqual([]);

  device.line.setDown(true);
  const failed = page.waitForEvent("requestfailed", (sent) =>
    sent.url().endsWith(CONTENT_PATHS.seen),
  );
  await button(page, "Got it").click();
  await failed;
  device.line.setDown(false);

  const told = page.waitForRequest(`**${CONTENT_PATHS.seen}`);
  await page.reload();
  expect((await told).postDataJSON()).toEqual({ id });
  // Longer than the pause before an announcement.
  await page.waitForTimeout(1000);
  await expect(page.getByRole("dialog")).toHaveCount(0);
});
