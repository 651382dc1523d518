import * as z from "zod/mini";
import { attachmentKind } from "#core/attachments/attachment.ts";
import { dayOf, timeOf } from "#core/calendar/wall.ts";
import { zoneNamed, zoneOf } from "#core/calendar/zone.ts";
import { totalSize, unpack } from "#core/imports/archive.ts";
import { startsAsJsonObject } from "#core/imports/copy-format.ts";
import type {
  ArchivedFile,
  FormatReading,
  ImportFile,
  ImportFormat,
  ImportOptions,
  Readable,
  Skipped,
  SkipReason,
} from "#core/imports/import-format.ts";
import { type EntryValues, entryKind } from "#core/journal/entry.ts";
import { type Edit, fieldValue } from "#core/records/edit.ts";
import { importedId, importRow } from "#core/records/import-row.ts";
import { readRecord } from "#core/records/kind.ts";
import { LIMITS } from "#core/records/limits.ts";
import { Media, mediaFields, stemOf } from "./day-one-media.ts";
import { cleanDayOneText, wordsOfRichText } from "./day-one-text.ts";
import { fits } from "./fits.ts";

/** As a script that has been over the file may spell it. */
const toIso = (instant: string) => instant.replace(" ", "T").replace(/([+-]\d\d)(\d\d)$/, "$1:$2");

const entrySchema = z.object({
  uuid: z.nullish(z.string()),
  creationDate: z.pipe(z.pipe(z.string(), z.transform(toIso)), z.iso.datetime({ offset: true })),
  timeZone: z.nullish(z.string()),
  isAllDay: z.nullish(z.boolean()),
  text: z.nullish(z.string()),
  richText: z.nullish(z.string()),
  starred: z.nullish(z.boolean()),
  tags: z.nullish(z.array(z.string())),
  ...mediaFields,
});
type DayOneEntry = z.infer<typeof entrySchema>;

const journalSchema = z.object({ metadata: z.object({}), entries: z.array(z.unknown()) });

interface Journal {
  file: ImportFile;
  entries: unknown[];
}

function toJournal(file: ImportFile): Journal | "not-json" | undefined {
  if (!startsAsJsonObject(file.bytes)) return undefined;
  try {
    const json: unknown = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(file.bytes));
    const entries = journalSchema.safeParse(json).data?.entries;
    return entries && { file, entries };
  } catch {
    const head = new TextDecoder().decode(file.bytes.subarray(0, 200));
    return /"(metadata|entries)"/.test(head) ? "not-json" : undefined;
  }
}

function valuesOf(entry: DayOneEntry, memberZone: string) {
  const instant = Date.parse(entry.creationDate);
  const named = entry.timeZone?.replace(
    /^(?:GMT|UTC)([+-])(\d{1,2}):?(\d{2})?$/,
    (_, sign, hours: string, minutes = "00") => `${sign}${hours.padStart(2, "0")}:${minutes}`,
  );
  const zone = named && zoneOf({ zone: named }) ? named : memberZone;
  const wall = zoneNamed(zone).toWall(instant);
  const clock = entry.isAllDay ? {} : { time: timeOf(wall).slice(0, 5), zone };
  return {
    when: { date: dayOf(wall), ...clock },
    content: entry.text ? cleanDayOneText(entry.text) : wordsOfRichText(entry.richText ?? ""),
    favorite: entry.starred || undefined,
    tags: (entry.tags ?? []).flatMap((tag) => tag.trim() || []),
  };
}

/**
 * Among several journals, each one's name is a tag. The entry notes that name, so that the journal's
 * file does not take the tag away when it comes alone.
 */
function entryRow(key: string[], values: EntryValues, journal: string, isOneOfMany: boolean): Edit {
  const { tags = [] } = values;
  const tagged = (name: string) => importRow(entryKind, key, { ...values, tags: [...tags, name] });
  const edit = isOneOfMany && journal ? tagged(journal) : importRow(entryKind, key, values);
  return {
    ...edit,
    decide(stored, context) {
      if (isOneOfMany) {
        const patch = edit.decide(stored, context);
        const isFirst = patch && "values" in patch && !fieldValue(stored, "imported");
        return isFirst
          ? { ...patch, values: { ...patch.values, importedJournal: journal } }
          : patch;
      }
      // An entry from an earlier version has no note, and then the file's name is the only clue.
      const earlier = stored && readRecord(entryKind, stored).tags?.find((tag) => tag === journal);
      const name = fieldValue(stored, "importedJournal") ?? earlier;
      return (name && typeof name === "string" ? tagged(name) : edit).decide(stored, context);
    },
  };
}

/** The entry to which media belong. */
interface Owner {
  key: string[];
  parentId: string;
  where: Skipped["where"];
}

type Skip = (reason: SkipReason, title?: string) => void;

async function readJournals(
  journals: Journal[],
  archive: readonly ArchivedFile[],
  { zone, onProgress }: ImportOptions,
): Promise<FormatReading> {
  const media = new Media(archive);
  const files: NonNullable<Readable["files"]> = new Map();
  const reading: Readable = { format: "day-one", edits: [], skipped: [], files };
  const seen = new Set<string>();
  const all = journals.flatMap(({ file, entries }) =>
    entries.map((input, index) => ({ file, input, number: index + 1 })),
  );

  function addMedia(entry: DayOneEntry, { key, parentId, where }: Owner, skip: Skip) {
    for (const [order, { label, file }] of media.of(entry).entries()) {
      if (!file?.size) skip("file-missing", label);
      else if (file.size > LIMITS.fileBytes) skip("file-too-large", file.name);
      else {
        const name = file.name.replace(/^.*\//, "");
        const namesake = files.get(importedId(attachmentKind, [...key, stemOf(name)]));
        const own = namesake && namesake.name !== file.name ? file.name : stemOf(name);
        const edit = importRow(attachmentKind, [...key, own], { parentId, name, order });
        if (!files.has(edit.id)) reading.edits.push(edit);
        files.set(edit.id, { ...file, where });
      }
    }
  }

  for (const [index, { file, input, number }] of all.entries()) {
    await onProgress?.(index / all.length);
    const where = { unit: "record", number, ...(file.isArchived && { file: file.name }) } as const;
    const skip: Skip = (reason, title) => reading.skipped.push({ where, reason, title });
    const entry = entrySchema.safeParse(input).data;
    const key = entry && ["day-one", entry.uuid ?? entry.creationDate];
    const values = entry && valuesOf(entry, zone);
    if (!entry || !key || !values) skip("damaged");
    else if (seen.has(String(key))) skip("repeated");
    else if (!fits(values.content, ...values.tags)) skip("too-long");
    else {
      seen.add(String(key));
      const edit = entryRow(key, values, stemOf(file.name).trim(), journals.length > 1);
      reading.edits.push(edit);
      addMedia(entry, { key, parentId: edit.id, where }, skip);
    }
  }
  const journalNames = new Set(journals.map(({ file }) => file.name));
  for (const [index, file] of archive.entries()) {
    if (journalNames.has(file.name) || media.isNamed(file)) continue;
    const where = { unit: "file", number: index + 1 } as const;
    reading.skipped.push({ where, reason: "file-unused", title: file.name });
  }
  const size = totalSize([...files.values()]);
  return size > LIMITS.fileBytesPerAccount ? { problem: "files-too-large" } : reading;
}

/** Day One's JSON export: a zip of journals and their media, or one journal's file alone. */
export const dayOneFormat: ImportFormat = {
  async read(file, options) {
    const journal = toJournal(file);
    if (journal === "not-json") return { problem: journal };
    return journal && readJournals([journal], [], options);
  },

  async readArchive(archive, options) {
    // Google Takeout has JSON files too, in folders of their own.
    const wanted = archive.filter(({ name }) => /^([^/]+\/)?[^/]+\.json$/i.test(name));
    const files = await unpack(wanted, () => options.onProgress?.(0));
    if ("problem" in files) return files;

    const journals: Journal[] = [];
    for (const file of files) {
      const journal = toJournal(file);
      if (journal === "not-json") return { problem: journal, file: file.name };
      if (journal) journals.push(journal);
    }
    return journals.length > 0 ? readJournals(journals, archive, options) : undefined;
  },
};
