import * as z from "zod";

export const FORMAT = "dagbok-backup";
export const VERSION = 1;

/** All that every version of the format promises to begin with. */
export const signatureSchema = z.object({ format: z.literal(FORMAT), version: z.int() });

const tableSchema = z.object({ name: z.string(), columns: z.array(z.string()) });
export type TableOutline = z.infer<typeof tableSchema>;

/** A backup is gzipped JSON lines: this header, each table's name and rows, and an end mark. */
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

export const lineSchema = z.union([
  rowSchema,
  z.object({ table: z.string() }),
  z.object({ end: z.literal(true), rows: z.int() }),
]);
export type Line = z.infer<typeof lineSchema>;
