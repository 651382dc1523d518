import { parentIdOf } from "#core/records/record.ts";
import type { CheckedChange, Refusal } from "#core/sync/check-change.ts";
import { decideChange } from "#core/sync/decide-change.ts";
import type { Outcome } from "#core/sync/protocol.ts";
import type { Commit } from "./commit.ts";

function parentOf(commit: Commit, id: string): string | undefined {
  const record = commit.find(id);
  return record && parentIdOf(record);
}

function depthOf(commit: Commit, id: string): number {
  const ancestors = new Set<string>();
  let parent = parentOf(commit, id);
  while (parent !== undefined && !ancestors.has(parent)) {
    ancestors.add(parent);
    parent = parentOf(commit, parent);
  }
  return ancestors.size;
}

/** Returns one outcome for each change, in the order sent. */
export async function applyChanges(
  commit: Commit,
  changes: (CheckedChange | Refusal)[],
  { now, premium }: { now: number; premium: boolean },
): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  const pending: { change: CheckedChange; index: number }[] = [];
  changes.forEach((change, index) => {
    if ("outcome" in change) outcomes[index] = change;
    else pending.push({ change, index });
  });

  const sent = pending.map(({ change }) => change.record);
  await commit.load(sent.map((record) => record.id));
  await commit.load(sent.flatMap(({ id, erased }) => (erased && parentOf(commit, id)) ?? []));

  // A child's tombstone counts only after its parent's.
  const parentsFirst = pending
    .map((item) => ({ ...item, depth: depthOf(commit, item.change.record.id) }))
    .sort((first, second) => first.depth - second.depth);

  for (const { change, index } of parentsFirst) {
    const { id } = change.record;
    const parent = commit.find(parentOf(commit, id));
    const { outcome, record } = decideChange(commit.find(id), change, {
      now,
      premium,
      usage: commit.usage,
      hasLiveParent: parent !== undefined && !parent.erased,
    });
    if (record) commit.write(record);
    outcomes[index] = outcome;
  }
  return outcomes;
}
