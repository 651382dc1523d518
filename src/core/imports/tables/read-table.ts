import Papa from "papaparse";
import type { Refusal, SkipReason } from "#core/imports/import-format.ts";
import { mapPaced } from "#core/time/paced.ts";

const DELIMITERS = [",", ";", "\t", "|"];
/** A header lies within this many rows and characters of the start. */
const HEAD = { rows: 60, characters: 64 * 1024 };

export interface Row {
  /** Where it starts in the file, counted from 1. */
  line: number;
  /** A cell by its column's name, trimmed. One that is missing is empty. */
  get(column: string): string;
  fault?: SkipReason;
  /** The row above it has a fault, so what that row was is not known. */
  followsFault?: boolean;
}

export interface Header {
  delimiter: string;
  /** How many rows come before it. */
  index: number;
  has(column: string): boolean;
}

/** "Food Name", "food_name" and "FOOD NAME " are one column. */
const keyOf = (column: string) => column.toLowerCase().replace(/[^\p{Letter}\p{Number}]/gu, "");

const decode = (bytes: Uint8Array) => new TextDecoder().decode(bytes).replace(/\r\n?/g, "\n");

/** Finds the first row that has the wanted columns, whatever parts them and whatever lies above. */
export function findHeader(
  bytes: Uint8Array,
  isWanted: (has: Header["has"]) => boolean,
): Header | undefined {
  const head = decode(bytes.subarray(0, HEAD.characters));
  for (const delimiter of DELIMITERS) {
    const { data } = Papa.parse<string[]>(head, { delimiter, newline: "\n", preview: HEAD.rows });
    for (const [index, cells] of data.entries()) {
      const keys = new Set(cells.map(keyOf));
      const has = (column: string) => keys.has(keyOf(column));
      if (isWanted(has)) return { delimiter, index, has };
    }
  }
  return undefined;
}

function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

interface Parsed {
  line: number;
  cells: string[];
  errors: string[];
}

/** Past this many stray quotes the rest is parsed once, since each one starts it anew. */
const MAX_RESTARTS = 200;

/** The parser cannot wait, so it is stopped after this many rows and started again. */
const ROWS_AT_A_TIME = 1000;

/** A stray quote would swallow the rows below it, so parsing starts again on the next line. */
async function parse(text: string, delimiter: string, pause: () => unknown): Promise<Parsed[]> {
  const rows: Parsed[] = [];
  let [line, restarts] = [1, 0];
  for (let rest = text; rest !== ""; await pause()) {
    const part = rest;
    let start = 0;
    rest = "";
    Papa.parse<string[]>(part, {
      delimiter,
      newline: "\n",
      // It would split all that is left into lines at each start.
      fastMode: false,
      step({ data: cells, errors, meta }, parser) {
        if (restarts < MAX_RESTARTS && errors.some(({ code }) => code === "InvalidQuotes")) {
          restarts += 1;
          rows.push({ line, cells, errors: ["InvalidQuotes"] });
          rest = part.slice(part.indexOf("\n", start) + 1 || part.length);
          parser.abort();
        } else {
          rows.push({ line, cells, errors: errors.map(({ code }) => code) });
          for (const cell of cells) if (cell.includes("\n")) line += cell.split("\n").length - 1;
          if (rows.length % ROWS_AT_A_TIME === 0) {
            rest = part.slice(meta.cursor);
            parser.abort();
          }
        }
        line += 1;
        start = meta.cursor;
      },
    });
  }
  return rows;
}

/** An open quote, or a last line that stops before the cells which every other row has. */
function isCutShort(rows: Parsed[], text: string, columns: number): boolean {
  const last = rows.at(-1);
  if (!last || last.errors.includes("MissingQuotes")) return last !== undefined;
  // Daylio itself leaves the last cell out of some rows.
  const fewest = rows
    .slice(0, -1)
    .reduce((least, { cells }) => Math.min(least, cells.length), columns);
  return !text.endsWith("\n") && last.cells.length < Math.min(fewest, columns - 1);
}

export interface Rows {
  rows: Row[];
  /** The last row's line, if neither a quote nor a line break shows that its last cell is whole. */
  unfinishedLine: number | undefined;
}

/** The rows below a header, without blank ones and without the header if it comes again. */
export async function readRows(
  bytes: Uint8Array,
  header: Header,
  pause: () => unknown,
): Promise<Rows | Refusal> {
  const text = decode(bytes);
  const parsed = await parse(text, header.delimiter, pause);
  const [{ cells: names = [] } = {}, ...below] = parsed.slice(header.index);
  const keys = names.map(keyOf);
  const isHeader = (cells: string[]) => cells.every((cell, at) => keyOf(cell) === (keys[at] ?? ""));
  const isRow = ({ cells }: Parsed) => cells.some((cell) => cell.trim()) && !isHeader(cells);
  const rows = (await mapPaced(below, (row) => (isRow(row) ? [row] : []), pause)).flat();

  // Only the rows count, since Cronometer's header has a µ that nothing is read from.
  const spoilt = rows.find(({ cells }) => cells.some((cell) => cell.includes("\ufffd")));
  if ((spoilt || text.startsWith("\ufffd")) && !isUtf8(bytes))
    return { problem: "table-not-utf8", line: spoilt?.line };
  if (isCutShort(rows, text, names.length)) {
    return { problem: "table-cut-short", line: rows.at(-1)?.line };
  }

  const places = new Map<string, number>();
  function placeOf(column: string): number {
    if (!places.has(column)) places.set(column, keys.indexOf(keyOf(column)));
    return places.get(column) ?? -1;
  }
  const toRow = ({ line, cells, errors }: Parsed): Row => ({
    line,
    get: (column) => cells[placeOf(column)]?.trim() ?? "",
    ...(cells.slice(names.length).some((cell) => cell.trim()) && { fault: "extra-cells" }),
    ...(errors.length > 0 && { fault: "bad-quotes" }),
  });
  const isUnfinished = rows.at(-1) === parsed.at(-1) && !/["\n]/.test(text.slice(-1));
  return {
    rows: await mapPaced(rows, toRow, pause),
    unfinishedLine: isUnfinished ? rows.at(-1)?.line : undefined,
  };
}
