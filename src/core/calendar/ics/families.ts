import { parseRule, untilOf } from "#core/calendar/rule.ts";
import { startOfSlot } from "#core/calendar/timing.ts";
import type { SkipReason } from "#core/imports/import-format.ts";
import { groupBy } from "#core/records/group-by.ts";
import { slotIn } from "./read-event.ts";
import type { Revision } from "./revisions.ts";

/** An event as its file has it: the series, if the file holds that, and the exceptions to it. */
export interface Family {
  identity: string[];
  main: Revision | undefined;
  exceptions: Revision[];
}

/** Keys are compared by value. Those without one make a group too. */
function groupAlike<Item>(items: Item[], keyOf: (item: Item) => unknown): Item[][] {
  return [...groupBy(items, (item) => JSON.stringify(keyOf(item)) ?? "").values()];
}

const looksOf = ({ details, when }: Revision) => [details.title ?? "", when.date, when.time ?? ""];

/** An older copy of a series, rule and all, for a day that the series no longer reaches. */
function isOutlived({ replaces, age }: Revision, main: Revision): boolean {
  const rules = main.repeat?.rules ?? [];
  if (!replaces?.hasRule || rules.length === 0 || age >= main.age) return false;
  const start = startOfSlot(slotIn(main.when, replaces.moment), main.when);
  return rules.every((rule) => untilOf(parseRule(rule)) < start);
}

/** Keeps the newest revision of each event and exception. */
export function toFamilies(
  revisions: Revision[],
  skip: (revision: Revision, reason: SkipReason) => void,
): Family[] {
  /** Of equals, the last in the file. */
  function newest(group: Revision[]): Revision[] {
    const sorted = group.toSorted(
      (one, other) => Number(one.age > other.age) - Number(one.age < other.age),
    );
    for (const older of sorted.slice(0, -1)) skip(older, "replaced");
    return sorted.slice(-1);
  }
  /** Events that only their title and start tell apart. */
  const byLooks = (mains: Revision[]): Family[] =>
    groupAlike(mains, looksOf).flatMap((alike) =>
      groupAlike(alike, ({ details, when, repeat }) => [details, when, repeat])
        .flatMap(newest)
        .map((main, index) => ({
          identity: [JSON.stringify([...main.identity, ...looksOf(main), index])],
          main,
          exceptions: [],
        })),
    );

  const newestOfEach = (exceptions: Revision[]) =>
    groupAlike(exceptions, ({ replaces }) => replaces?.key).flatMap(newest);

  /** An exception then belongs to the series that comes before it in the file. */
  function withoutUids(group: Revision[]): Family[] {
    const exceptionsOf = new Map<Revision | undefined, Revision[]>();
    let latest: Revision[] | undefined;
    for (const revision of group) {
      if (revision.replaces && latest) {
        latest.push(revision);
        continue;
      }
      latest = revision.repeat && [];
      exceptionsOf.set(revision, latest ?? []);
    }
    return byLooks([...exceptionsOf.keys()].flatMap((main) => main ?? [])).map((family) => ({
      ...family,
      exceptions: newestOfEach(exceptionsOf.get(family.main) ?? []),
    }));
  }

  return groupAlike(revisions, ({ identity }) => identity).flatMap((group): Family[] => {
    const identity = group[0]?.identity ?? [];
    if (identity.length === 0) return withoutUids(group);

    const mains = group.filter(({ replaces }) => !replaces);
    // Some programs give every event the same UID. Nothing then says that one is newer, but for
    // the moments that it took to write the file.
    const sharesUid =
      mains.length === group.length &&
      groupAlike(mains, ({ age }) => age.replace(/\d{4}Z?$/, "")).length === 1 &&
      groupAlike(mains, looksOf).length > 1;
    if (sharesUid) return byLooks(mains);

    const [main] = newest(mains);
    const exceptions = newestOfEach(group.filter(({ replaces }) => replaces)).filter(
      (exception) => {
        const isGone = main && isOutlived(exception, main);
        if (isGone) skip(exception, "replaced");
        return !isGone;
      },
    );
    return [{ identity, main, exceptions }];
  });
}
