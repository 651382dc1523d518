import { create as contentDisposition } from "content-disposition";
import type { MiddlewareHandler } from "hono";
import parseRange from "range-parser";
import type { AppContext } from "#server/platform/http/route.ts";
import type { Services } from "#server/platform/services.ts";
import { findAttachment } from "./find-attachment.ts";
import { findWhole, folderOf } from "./layout.ts";
import { refusal } from "./refusals.ts";
import type { FileKey } from "./tables.ts";

/** The most that one download keeps in memory. */
const SLICE_BYTES = 2 * 1024 * 1024;
/** Proxies refuse long headers. The ending is what matters. */
const NAME_CHARACTERS = 120;

/** A second policy beside the app's, under which not even the app's own scripts run. */
export const sandbox: MiddlewareHandler = async (context, next) => {
  await next();
  context.res.headers.append("Content-Security-Policy", "sandbox; default-src 'none'");
};

function downloadName(name = ""): string {
  return [...name.replace(/[\p{Control}\p{Bidi_Control}/\\]/gu, "_")]
    .slice(-NAME_CHARACTERS)
    .join("");
}

/** A request for several ranges, or one that cannot be read, gets the whole file. */
function wantedRange(size: number, header = "") {
  const ranges = parseRange(size, header, { combine: true });
  if (ranges === -1 && header.startsWith("bytes=")) return "outside";
  return typeof ranges === "object" && ranges.type === "bytes" && ranges.length === 1
    ? ranges[0]
    : undefined;
}

function inSlices(
  from: number,
  to: number,
  read: (start: number, end: number) => Promise<Uint8Array>,
) {
  let start = from;
  return new ReadableStream(
    {
      async pull(controller) {
        const end = Math.min(start + SLICE_BYTES, to);
        controller.enqueue(await read(start, end));
        start = end;
        if (start === to) controller.close();
      },
    },
    { highWaterMark: 0 },
  );
}

export async function serveFile(
  { db, files }: Services,
  context: AppContext,
  key: FileKey,
): Promise<Response> {
  const { name } = await findAttachment(db, key);
  const folder = folderOf(key);
  const file = findWhole(await files.list(folder));
  if (!file) throw refusal("not-uploaded");

  const range = wantedRange(file.size, context.req.header("Range"));
  if (range === "outside")
    return context.body(null, 416, { "Content-Range": `bytes */${file.size}` });

  const { start, end: last } = range ?? { start: 0, end: file.size - 1 };
  const body = inSlices(start, last + 1, (from, to) => files.read(folder, file.name, from, to));
  return context.body(body, range ? 206 : 200, {
    "Content-Type": file.type,
    "Content-Length": String(last + 1 - start),
    "Content-Disposition": contentDisposition(downloadName(name) || file.name),
    "Accept-Ranges": "bytes",
    ...(range && { "Content-Range": `bytes ${start}-${last}/${file.size}` }),
  });
}
