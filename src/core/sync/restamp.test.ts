import { expect, test } from "vitest";
import { toTombstone } from "#core/records/horizon.ts";
import { EARLIEST_STAMP, formatStamp } from "#core/records/stamp.ts";
import { DAY_MS } from "#core/time/durations.ts";
import { idOf, recordOf, stampAt, stamped, TRASHED_AT } from "#tests/support/records.ts";
import { restamp } from "./restamp.ts";

const serverTime = 1000 * DAY_MS;
const NEXT_YEAR = serverTime + 365 * DAY_MS;
const device = "00000000000d";
const clock = { seen: EARLIEST_STAMP, serverTime, device };

test("stamps that are ahead get the server's time in their order, and the others stay", () => {
  const first = recordOf({
    fields: { ...stamped({ title: "Last" }, NEXT_YEAR + 2), ...stamped({ mood: "sad" }, 5) },
  });
  const second = recordOf({ id: idOf(2), fields: stamped({ title: "First" }, NEXT_YEAR + 1) });
  const untouched = recordOf({ id: idOf(3), fields: stamped({ title: "Old" }, 7) });

  const { records, last } = restamp([first, second, untouched], clock);
  expect(records.map(({ fields }) => fields)).toEqual([
    {
      title: { value: "Last", stamp: formatStamp(serverTime, 1, device) },
      mood: first.fields.mood,
    },
    { title: { value: "First", stamp: formatStamp(serverTime, 0, device) } },
  ]);
  expect(last).toBe(formatStamp(serverTime, 1, device));
});

test("a new stamp still outranks what the device had seen or written", () => {
  const soon = serverTime + 1000;
  const ahead = recordOf({ fields: stamped({ title: "Mine" }, NEXT_YEAR) });
  const own = recordOf({ id: idOf(2), fields: stamped({ title: "Earlier" }, soon) });

  expect(restamp([ahead], { ...clock, seen: stampAt(soon) }).last).toBe(
    formatStamp(soon, 1, device),
  );
  expect(restamp([ahead, own], clock).last).toBe(formatStamp(soon, 1, device));
});

test("a tombstone's stamps are replaced too", () => {
  const erased = (time: number) =>
    toTombstone(recordOf({ fields: stamped({ title: "Gone", trashedAt: TRASHED_AT }, time, "d") }));
  expect(restamp([erased(NEXT_YEAR)], clock).records).toEqual([erased(serverTime)]);
});
