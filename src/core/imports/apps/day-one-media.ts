import * as z from "zod/mini";
import type { ArchivedFile } from "#core/imports/import-format.ts";

const listSchema = z.nullish(
  z.array(
    z.object({
      md5: z.nullish(z.string()),
      identifier: z.nullish(z.string()),
      orderInEntry: z.catch(z.nullish(z.number()), undefined),
    }),
  ),
);

export const mediaFields = {
  photos: listSchema,
  videos: listSchema,
  audios: listSchema,
  pdfAttachments: listSchema,
};
type Lists = { [Name in keyof typeof mediaFields]?: z.infer<typeof listSchema> };

const FOLDERS = [
  ["photos", "photos/"],
  ["videos", "videos/"],
  ["audios", "audios/"],
  ["pdfAttachments", "pdfs/"],
] as const;

const LINK = /dayone-moment:\/\w{0,30}\/([\w-]{1,100})/g;
const LAST = Number.MAX_SAFE_INTEGER;

/** "31c871f1…" of "photos/31c871f1….jpeg", and "Travel" of "Travel.json". */
export const stemOf = (path = "") => path.replace(/^.*\//, "").replace(/\.\w*$/, "");

/** The files of a Day One zip, and which of them its entries name. */
export class Media {
  readonly #byStem = new Map<string, ArchivedFile[]>();
  readonly #named = new Set<ArchivedFile>();

  constructor(archive: readonly ArchivedFile[]) {
    for (const file of archive) {
      const stem = stemOf(file.name).toLowerCase();
      const namesakes = this.#byStem.get(stem) ?? [];
      this.#byStem.set(stem, namesakes);
      namesakes.push(file);
    }
  }

  /** As they stand in its text, and the rest in Day One's own order. */
  of(entry: Lists & { text?: string | null | undefined }) {
    const linked = [...new Set(Array.from(entry.text?.matchAll(LINK) ?? [], ([, id = ""]) => id))];
    const listed = FOLDERS.flatMap(([list, folder]) =>
      (entry[list] ?? []).map((item) => ({ ...item, folder })),
    );
    const unlisted = linked
      .filter((id) => this.#byStem.has(id.toLowerCase()))
      .filter((id) => !listed.some(({ identifier }) => identifier === id))
      .map((identifier) => ({ identifier, md5: undefined, orderInEntry: undefined, folder: "" }));

    return [...listed, ...unlisted]
      .map(({ md5, identifier, orderInEntry, folder }) => ({
        label: md5 ?? identifier ?? undefined,
        file: this.#find(md5 ?? "", folder) ?? this.#find(identifier ?? "", folder),
        inText: linked.includes(identifier ?? "") ? linked.indexOf(identifier ?? "") : LAST,
        inEntry: orderInEntry ?? LAST,
      }))
      .sort((one, other) => one.inText - other.inText || one.inEntry - other.inEntry);
  }

  isNamed(file: ArchivedFile): boolean {
    return this.#named.has(file);
  }

  /** A film and its still picture can have one name, in two folders. */
  #find(stem: string, folder: string): ArchivedFile | undefined {
    const namesakes = this.#byStem.get(stem.toLowerCase()) ?? [];
    const file = namesakes.find(({ name }) => name.includes(folder)) ?? namesakes[0];
    if (file) this.#named.add(file);
    return file;
  }
}
