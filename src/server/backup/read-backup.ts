import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import split from "split2";
import { parseJson } from "#core/text/parse-json.ts";
import { SetupError } from "#server/platform/config.ts";
import {
  type BackedUpFile,
  type Header,
  headerSchema,
  lineSchema,
  type Row,
  signatureSchema,
  type TableOutline,
  VERSION,
} from "./format.ts";
import { knownMigrations } from "./migrations.ts";

const BATCH_CHARACTERS = 1_000_000;
const MAX_LINE_CHARACTERS = 256_000_000;

const DAMAGE_BY_CODE: Record<string, string> = {
  Z_BUF_ERROR: "it is cut short",
  ERR_ENCODING_INVALID_ENCODED_DATA: "it is not UTF-8",
};

export interface Batch {
  table: TableOutline;
  rows: Row[];
}

type OnFile = (file: BackedUpFile) => Promise<void> | void;

const foreign = (file: string) =>
  new SetupError(`${file} is not a Dagbók backup, which is a gzip file made by "dagbok backup".`);
const damaged = (file: string, how: string) => new SetupError(`${file} is damaged: ${how}.`);

async function* decode(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  for await (const chunk of chunks) yield decoder.decode(chunk, { stream: true });
}

async function* readLines(file: string): AsyncGenerator<string, undefined> {
  const lines = split({ maxLength: MAX_LINE_CHARACTERS });
  try {
    // The pipeline hands any failure to its last stream, whose reader throws it.
    yield* pipeline(createReadStream(file), createGunzip(), decode, lines, () => {});
  } catch (error) {
    if (!(error instanceof Error) || "syscall" in error) throw error;
    if (error.message === "incorrect header check") throw foreign(file);
    const code = "code" in error ? String(error.code) : "";
    throw damaged(file, DAMAGE_BY_CODE[code] ?? "it cannot be unpacked");
  }
}

/** The parser's own error would quote the line, which may be a member's text. */
function parseHeader(file: string, line: string): Header {
  const json = parseJson(line);
  const signature = signatureSchema.safeParse(json).data;
  if (!signature) throw foreign(file);

  const newer = new SetupError(`${file} was made by a newer Dagbók. Update this one first.`);
  if (signature.version > VERSION) throw newer;
  const header = headerSchema.safeParse(json).data;
  if (!header) throw damaged(file, "its first line cannot be read");
  if (!knownMigrations().some(({ folderMillis }) => folderMillis === header.migration)) throw newer;
  return header;
}

async function* readBatches(
  file: string,
  header: Header,
  lines: AsyncIterable<string>,
  onFile?: OnFile,
) {
  let batch: Batch | undefined;
  let [lineNumber, characters, rows] = [1, 0, 0];
  let promisedRows: number | undefined;

  for await (const text of lines) {
    lineNumber += 1;
    if (text.trim() === "") continue;
    const line = lineSchema.safeParse(parseJson(text)).data;
    const unreadable = () => damaged(file, `line ${lineNumber} cannot be read`);
    if (!line || promisedRows !== undefined) throw unreadable();

    const isRow = Array.isArray(line);
    if (batch?.rows.length && (!isRow || characters > BATCH_CHARACTERS)) {
      yield batch;
      [batch, characters] = [{ table: batch.table, rows: [] }, 0];
    }

    if (isRow) {
      if (line.length !== batch?.table.columns.length) throw unreadable();
      batch.rows.push(line);
      characters += text.length;
      rows += 1;
    } else if ("base64" in line) {
      await onFile?.(line);
      rows += 1;
    } else if ("table" in line) {
      const table = header.tables.find(({ name }) => name === line.table);
      if (!table) throw unreadable();
      batch = { table, rows: [] };
    } else {
      promisedRows = line.rows;
    }
  }

  if (promisedRows === undefined) throw damaged(file, "it is cut short");
  if (promisedRows !== rows) throw damaged(file, `it has ${rows} rows of ${promisedRows}`);
}

/** Streams a backup to `use`. Only after the last batch is the file known to be whole. */
export async function readBackup<Result>(
  file: string,
  use: (header: Header, batches: AsyncIterable<Batch>) => Promise<Result>,
  onFile?: OnFile,
): Promise<Result> {
  const lines = readLines(file);
  try {
    const header = parseHeader(file, (await lines.next()).value ?? "");
    return await use(header, readBatches(file, header, lines, onFile));
  } finally {
    await lines.return(undefined);
  }
}

/** Reads the whole file, and throws unless this version understands all of it. */
export function verifyBackup(
  file: string,
  onFile?: OnFile,
): Promise<{ createdAt: string; accounts: number }> {
  return readBackup(
    file,
    async ({ createdAt }, batches) => {
      let accounts = 0;
      for await (const { table, rows } of batches) {
        if (table.name === "users") accounts += rows.length;
      }
      return { createdAt, accounts };
    },
    onFile,
  );
}
