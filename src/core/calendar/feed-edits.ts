import { dequal } from "dequal/lite";
import { cleanValue } from "#core/records/clean-text.ts";
import type { Edit } from "#core/records/edit.ts";
import { put } from "#core/records/edits.ts";
import { groupBy } from "#core/records/group-by.ts";
import { mapValues } from "#core/records/objects.ts";
import { erase } from "#core/records/whole-edits.ts";
import type { CalendarEvent, EventValues } from "./event.ts";
import { feedEventKind } from "./feed.ts";
import type { EventRow } from "./ics/rows.ts";

const looksOf = ({ title, when, parentId, slot }: EventValues) =>
  JSON.stringify([title, when?.date, when?.time, parentId, slot]);

/**
 * The edits that make a feed's stored events equal to its file, removals first.
 *
 * A new event takes over the record of a leaving one with its title and start. A site that makes
 * up new UIDs would otherwise cost the member every mark, and a tombstone an event, on each sync.
 */
export async function feedEdits(
  stored: readonly CalendarEvent[],
  rows: readonly EventRow[],
  pause: () => unknown,
): Promise<Edit[]> {
  const left = new Map(stored.map(({ id, ...values }) => [id, values]));
  const wantedIds = new Set(rows.map(({ id }) => id));
  const leaving = groupBy(
    stored.filter(({ id }) => !wantedIds.has(id)),
    looksOf,
  );

  const isException = ({ values }: EventRow) => Number(values.parentId !== undefined);
  const storedIds = new Map<string | undefined, string>();
  const writes: Edit[] = [];
  for (const row of rows.toSorted((one, other) => isException(one) - isException(other))) {
    await pause();
    const values = { ...row.values, parentId: storedIds.get(row.values.parentId) };
    const id = left.has(row.id) ? row.id : (leaving.get(looksOf(values))?.pop()?.id ?? row.id);
    const before = left.get(id);
    storedIds.set(row.id, id);
    left.delete(id);
    if (dequal(before, cleanValue(values))) continue;

    const changes = mapValues({ ...mapValues(before ?? {}, () => null), ...values }, cleanValue);
    writes.push(put<object>(feedEventKind, id, changes));
  }
  return [...[...left.keys()].map((id) => erase({ id, kind: feedEventKind.name })), ...writes];
}
