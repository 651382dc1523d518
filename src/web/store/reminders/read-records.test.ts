import { expect, test } from "vitest";
import { expandRule } from "#core/calendar/expand-rule.ts";
import { create, trash } from "#core/records/edits.ts";
import { planReminders } from "#core/reminders/plan.ts";
import { SOURCES } from "#core/reminders/sources.ts";
import { listKind } from "#core/todos/list.ts";
import { TestDevice } from "#tests/support/device.ts";
import { MORNING, Notebook, planned, task, utc } from "#tests/support/notebook.ts";
import { feedsTalk, oneOfEach } from "#tests/support/one-of-each.ts";
import { idOf } from "#tests/support/records.ts";
import { saveRecords } from "#web/store/stored-records.ts";
import { readForReminders } from "./read-records.ts";

test.each([
  ["03-05 14:40", ["Wedding", "Talk", "Filter", "Open list", "Swim", "Shed"]],
  ["03-05 20:00", ["Wedding", "Filter", "Open list", "Swim", "Shed", "journal"]],
])("each source finds by itself what is due at %s", async (clock, titles) => {
  const { db } = new TestDevice("phone", Date.now, () => expect.unreachable());
  const list = create(listKind, idOf(10), { title: "Deleted" });
  const edits = [
    ...oneOfEach(),
    feedsTalk(),
    list,
    trash(list),
    task("In a deleted list", "03-05 12:00", { parentId: idOf(10) }, 11),
  ];
  await saveRecords(db, new Notebook().write(utc(MORNING), edits));

  const circumstances = { now: utc(clock), deviceZone: "UTC", expand: expandRule };
  const due = [];
  for (const source of SOURCES) {
    const records = await readForReminders(db, [source], planned(clock).date);
    due.push(...planReminders(records, circumstances, [source]).due);
  }
  expect(due.map(({ subject, source }) => subject.title ?? source)).toEqual(titles);
});
