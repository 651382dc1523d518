import { expect, type Page } from "@playwright/test";
import { applyInMemory } from "#core/records/apply-in-memory.ts";
import type { Edit } from "#core/records/edit.ts";
import type { SyncRecord } from "#core/records/record.ts";
import type { TaskValues } from "#core/todos/task.ts";
import { taskKind } from "#core/todos/task.ts";
import { samplesOf, withPositions } from "../../../scripts/samples/plan-edits.ts";
import { button } from "./device.ts";

export const recordsOf = (...edits: Edit[][]): SyncRecord[] => [
  ...applyInMemory(edits.flat(), Date.now()).values(),
];

/** In this order. `sampleId` of a title is the task's id. */
export const tasksOf = (...tasks: (TaskValues & { title: string })[]) =>
  samplesOf(taskKind, withPositions(tasks));

export const box = (page: Page, name: string) => page.getByRole("checkbox", { name, exact: true });
export const field = (page: Page, name: string) => page.getByLabel(name, { exact: true });
export const rowsOf = (page: Page, name: string) =>
  page.getByRole("list", { name, exact: true }).getByRole("listitem");
export const rowOf = (page: Page, title: string) =>
  page.getByRole("main").getByRole("listitem").filter({ hasText: title });
export const view = (page: Page, name: string) => page.getByRole("radio", { name }).click();
export const open = (page: Page, title: string) =>
  page.getByRole("main").getByRole("link", { name: title }).first().click();

export async function add(page: Page, label: string, text: string): Promise<void> {
  await field(page, label).fill(text);
  await field(page, label).press("Enter");
}

export async function tick(page: Page, name: string): Promise<void> {
  await box(page, name).click();
  await expect(box(page, name)).toBeChecked();
}

/** Picks a day of the month that the picker opens on. */
export async function pickDay(page: Page, label: string, dayOfMonth: number): Promise<void> {
  await button(page, label).click();
  await page.getByRole("dialog").getByText(String(dayOfMonth), { exact: true }).click();
  await expect(button(page, label)).toContainText(String(dayOfMonth));
}

export async function pickHour(page: Page, label: string, hour: string): Promise<void> {
  const select = page.getByRole("group", { name: label, exact: true }).getByLabel("Hour");
  await select.selectOption(hour);
  await expect(select).toHaveValue(hour);
}

/** Sets the clock, and lets the app notice as it does when a member comes back to it. */
export async function comeBackAt(page: Page, time: string): Promise<void> {
  await page.clock.setFixedTime(`${time}:00Z`);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
}
