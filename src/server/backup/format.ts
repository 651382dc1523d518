import * as z from "zod";

export const FORMAT = "dagbok-backup";
/** Version 2 added files. A backup that leaves them out is still written as version 1. */
export const VERSION = 2;

/** All that every version of the format promises to begin with. */
export const signatureSchema = z.object({ format: z.literal(FORMAT), version: z.int() });

const tableSchema = z.object({ name: z.string(), columns: z.array(z.string()) });
export type TableOutline = z.infer<typeof tableSchema>;

/** A backup is gzipped JSON lines: this header, each table's name and rows, any files, and an end mark. */
export const headerSchema = signatureSchema.extend({
  createdAt: z.iso.datetime({ offset: true }),
  /** The time of the last migration that the database had. */
  migration: z.int(),
  tables: z.array(tableSchema),
});
export type Header = z.infer<typeof headerSchema>;

/** Each value in PostgreSQL's text form, which is exact for every type on both engines. */
const rowSchema = z.array(z.string().nullable());
export type Row = z.infer<typeof rowSchema>;

/** These become a path, so they may be nothing but what the server makes. */
const fileSchema = z.object({
  userId: z.string().regex(/^[\w-]{1,100}$/),
  id: z.uuid(),
  name: z.string().regex(/^file\.[a-z\d]{1,10}$/),
  base64: z.string(),
});
export type BackedUpFile = z.infer<typeof fileSchema>;

export const lineSchema = z.union([
  rowSchema,
  fileSchema,
  z.object({ table: z.string() }),
  z.object({ end: z.literal(true), rows: z.int() }),
]);
export type Line = z.infer<typeof lineSchema>;
