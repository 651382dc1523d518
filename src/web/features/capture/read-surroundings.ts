import { v7 } from "uuid";
import type { Reading } from "#core/capture/reading.ts";
import type { Surroundings } from "#core/capture/reading-edits.ts";
import { withTitles } from "#core/shopping/arrange.ts";
import { shoppingItemKind } from "#core/shopping/item.ts";
import { shoppingListKind } from "#core/shopping/list.ts";
import { indexProducts, productKind } from "#core/shopping/product.ts";
import type { Now } from "#core/time/now.ts";
import { usedPositions } from "#core/todos/views.ts";
import type { DeviceDatabase } from "#web/store/database.ts";
import { firstListId } from "#web/store/first-list.ts";
import { readChildren, readItems } from "#web/store/read.ts";
import { readTasksAtHand } from "#web/store/read-tasks.ts";

/** Items go on the list that Shopping opens on. */
export async function readSurroundings(
  db: DeviceDatabase,
  readings: Reading[],
  now: Now,
): Promise<Surroundings> {
  const hasAny = (...kinds: Reading["kind"][]) => readings.some(({ kind }) => kinds.includes(kind));
  const tasks = hasAny("task", "inbox") ? await readTasksAtHand(db, now.date) : [];
  const [list] = withTitles(await readItems(db, shoppingListKind), "");
  const listId = list?.id ?? (await firstListId(db));
  return {
    now,
    createdAt: new Date().toISOString(),
    newId: v7,
    taskPositions: usedPositions(tasks.map((task) => ({ id: task.id, task }))),
    shopping: {
      listId,
      isUnstarted: !list,
      items: await readChildren(db, shoppingItemKind, listId),
      products: indexProducts(hasAny("shopping") ? await readItems(db, productKind) : []),
    },
  };
}
