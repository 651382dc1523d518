import type { Edit } from "#core/records/edit.ts";
import { create, put, restore, type TextEdit, trash } from "#core/records/edits.ts";
import { importRow } from "#core/records/import-row.ts";
import { editText, openText, saveText } from "#core/records/long-text.ts";
import { type SyncRecord, trashedAt } from "#core/records/record.ts";
import { SETTINGS_ID } from "#core/settings/settings.ts";
import { idOf } from "#tests/support/records.ts";
import { type AnyKind, NEWER_KINDS, NOTE, viewOf, wordsOf } from "./versions.ts";
import type { Actor, World } from "./world.ts";

export type Action = (world: World, actor: Actor) => Promise<void>;

const NOTHING = { words: [], fields: {} };
/** Members keep to the newest few records, so that they meet there. */
const IN_USE = 6;

/** Writes, and tells the model what the member saw before and after. */
async function perform(world: World, actor: Actor, edit: Edit): Promise<void> {
  const look = async () => viewOf((await actor.device.records()).get(edit.id), actor.kinds);
  const before = (await look()) ?? NOTHING;
  const undo = await actor.device.write(edit);
  const after = await look();
  if (undo.length === 0 || !after) return;
  world.modelOf(edit.id).edit(actor, before, after);
  world.story.push(`  ${edit.id} ${JSON.stringify(after)}`);
}

async function choose(world: World, actor: Actor, fits: (record: SyncRecord) => boolean) {
  const held = await actor.device.records();
  const recent = [...world.models.keys()]
    .flatMap((id) => held.get(id) ?? [])
    .filter((record) => !record.erased)
    .slice(-IN_USE);
  return world.random.pick(recent.filter((record) => record.id !== SETTINGS_ID && fits(record)));
}

function onRecord(
  makeEdit: (world: World, kind: AnyKind, record: SyncRecord, actor: Actor) => Edit,
  fits: (record: SyncRecord) => boolean = () => true,
): Action {
  return async (world, actor) => {
    const record = await choose(world, actor, fits);
    const kind = actor.kinds.find(({ name }) => name === record?.kind);
    if (record && kind) await perform(world, actor, makeEdit(world, kind, record, actor));
  };
}

/** Types or removes one word at a random place, as an editor reports it: a new text and a caret. */
function changeWords(world: World, how: "type" | "remove"): { texts: Record<string, TextEdit> } {
  const content: TextEdit = (current) => {
    const words = wordsOf(current?.plain).map((word) => `${word} `);
    const at = world.random.below(words.length + 1);
    const left = words.slice(0, at).join("") + (how === "type" ? `þ${world.next()}🌋 ` : "");
    const right = words.slice(how === "type" ? at : at + 1).join("");

    const document = openText(current?.state);
    // Random in a browser. Here it must come from the seed, since it orders concurrent words.
    document.clientID = world.random.below(1000) * 100_000 + world.next();
    editText(document, left + right, left.length);
    return saveText(document);
  };
  return { texts: { content } };
}

function withKind(name: string, makeEdit: (world: World, kind: AnyKind) => Edit): Action {
  return async (world, actor) => {
    const kind = actor.kinds.find((known) => known.name === name);
    if (kind) await perform(world, actor, makeEdit(world, kind));
  };
}

export const MEMBER_ACTIONS = {
  writesEntry: withKind("entry", (world, kind) =>
    create(
      kind,
      idOf(world.next()),
      { title: `title-${world.next()}` },
      changeWords(world, "type"),
    ),
  ),
  importsRow: withKind("entry", (world, kind) => {
    const row = world.random.below(3);
    return importRow(kind, ["file", String(row)], {
      content: `row${row} words${row} `,
      tags: [`#from${row}`],
    });
  }),
  changesSetting: withKind("settings", (world, kind) =>
    put(kind, SETTINGS_ID, { zone: `zone-${world.next()}` }),
  ),
  types: onRecord((world, kind, { id }) => put(kind, id, {}, changeWords(world, "type"))),
  removesWord: onRecord((world, kind, { id }) => put(kind, id, {}, changeWords(world, "remove"))),
  setsField: onRecord((world, kind, { id }, { kinds }) => {
    const name = kinds === NEWER_KINDS && world.random.oneIn(3) ? "weather" : "title";
    return put(kind, id, { [name]: `${name}-${world.next()}` });
  }),
  changesTags: onRecord((world, kind, { id }) =>
    put(kind, id, ({ tags = [] }) => ({
      tags: world.random.oneIn(3) ? tags.slice(1) : [...tags, `#tag-${world.next()}`],
    })),
  ),
  trashes: onRecord(
    (_world, _kind, record) => trash(record),
    (record) => !trashedAt(record),
  ),
  restores: onRecord(
    (_world, _kind, record) => restore(record),
    (record) => Boolean(trashedAt(record)),
  ),

  async addsNote(world, actor) {
    const parent = await choose(world, actor, () => actor.kinds.includes(NOTE));
    if (!parent) return;
    const note = create(
      NOTE,
      idOf(world.next()),
      { parentId: parent.id },
      changeWords(world, "type"),
    );
    await perform(world, actor, note);
  },

  async erases(world, actor) {
    const record = await choose(world, actor, (candidate) => Boolean(trashedAt(candidate)));
    if (!record) return;
    const before = await actor.device.records();
    for (const { id } of await actor.device.erase(record)) {
      world.modelOf(id).erase(actor.name, viewOf(before.get(id)) ?? NOTHING);
      world.story.push(`  ${id} erased`);
    }
  },
} satisfies Record<string, Action>;
