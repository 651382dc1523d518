import { applyEdit, type Edit } from "#core/records/edit.ts";
import { isServerKind, stampsOf } from "#core/records/record.ts";
import { EARLIEST_STAMP, laterStamp, stampAfter } from "#core/records/stamp.ts";
import type { Db } from "#server/platform/database/database.ts";
import { Commit } from "./commit.ts";

const SERVER_DEVICE = "server000000";

/** Writes the kinds that devices may only read. `erase` removes one without the trash. */
export function writeAsServer(db: Db, userId: string, edits: Edit[], now: number): Promise<void> {
  if (!edits.every((edit) => isServerKind(edit.kind))) {
    throw new Error("The server writes only kinds named server-*");
  }

  return db.transaction(async (transaction) => {
    const commit = await Commit.begin(transaction, userId, now);
    await commit.load(edits.map((edit) => edit.id));

    for (const edit of edits) {
      const stored = commit.find(edit.id);
      let last = (stored ? stampsOf(stored) : []).reduce(laterStamp, EARLIEST_STAMP);
      const applied = applyEdit(stored, edit, {
        now: new Date(now).toISOString(),
        nextStamp() {
          last = stampAfter(last, now, SERVER_DEVICE);
          return last;
        },
      });
      if (applied) commit.write(applied.record);
    }
    await commit.finish();
  });
}
