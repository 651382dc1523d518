import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { v7 } from "uuid";
import * as z from "zod/mini";
import { attachmentKind } from "#core/attachments/attachment.ts";
import type { Bytes } from "#core/attachments/location/bytes.ts";
import { checksumOf, FILE_PATHS, PART_BYTES } from "#core/attachments/protocol.ts";
import { ApiError } from "#web/store/api.ts";
import type { CallServer } from "#web/store/files/upload-files.ts";
import { type Answer, bodyOf } from "./client.ts";
import type { Member } from "./member.ts";
import { changeOf, recordOf, stamped } from "./records.ts";
import { push } from "./sync.ts";

/** Names a bucket that tests may fill. Without it, files go to the test server's data folder. */
export const TEST_S3 = {
  S3_URL: process.env.TEST_S3_URL,
  S3_ACCESS_KEY_ID: process.env.TEST_S3_ACCESS_KEY_ID,
  S3_SECRET_ACCESS_KEY: process.env.TEST_S3_SECRET_ACCESS_KEY,
};

/** Each photo, and the film, says that it was taken at Thorsmork. */
export function sampleFile(name: string): Bytes {
  return new Uint8Array(readFileSync(new URL(`media/${name}`, import.meta.url)));
}

/** Starts as a PDF does, so that chance never makes it a photo. */
export function documentOf(size: number): Bytes {
  const bytes = new Uint8Array(randomBytes(size));
  bytes.set(Buffer.from("%PDF-1.7"));
  return bytes;
}

/** An attachment whose record the server has, and not yet its file. */
export async function addAttachment(member: Member, values: Record<string, unknown> = {}) {
  const fields = stamped({ name: "Plan.pdf", ...values }, member.server.clock.now());
  const record = recordOf({ id: v7(), kind: attachmentKind.name, fields });
  await push(member, [changeOf(record)]);
  return record;
}

export function offer(member: Member, id: string, size: number): Promise<Answer> {
  return member.post(FILE_PATHS.offers, { id, size });
}

export async function sendPart(
  member: Member,
  id: string,
  file: Bytes,
  offset = 0,
  spoilt: Record<string, string> = {},
): Promise<Answer> {
  const part = { id, size: `${file.length}`, offset: `${offset}`, sha256: await checksumOf(file) };
  return member.request(`${FILE_PATHS.parts}?${new URLSearchParams({ ...part, ...spoilt })}`, {
    method: "PUT",
    body: file.subarray(offset, offset + PART_BYTES),
  });
}

export async function attach(member: Member, file: Bytes, values?: Record<string, unknown>) {
  const record = await addAttachment(member, values);
  for (let offset = 0; offset < file.length; offset += PART_BYTES) {
    bodyOf(await sendPart(member, record.id, file, offset));
  }
  return record;
}

export async function fetchContent(member: Member, id: string, headers?: Record<string, string>) {
  const response = await member.fetch(`${FILE_PATHS.content}?id=${id}`, { headers });
  const bytes = Buffer.from(await response.arrayBuffer());
  return { status: response.status, headers: response.headers, bytes };
}

/** What the file store itself holds of an attachment. */
export async function storedNames(member: Member, id: string): Promise<string[]> {
  const stored = await member.server.services.files.list(`${member.id}/${id}`);
  return stored.map(({ name }) => name);
}

/** Can be handed to `uploadFiles`. */
export function callsOf(member: Member): CallServer {
  return async (path, { body, bytes }) => {
    const answer = await (bytes
      ? member.request(path, { method: "PUT", body: bytes })
      : member.post(path, body));
    if (answer.status === 200) return answer.body;
    throw new ApiError(answer.status, z.object({ code: z.string() }).parse(answer.body).code);
  };
}
