import * as z from "zod/mini";

const valuesSchema = z.record(z.string(), z.unknown());

/** What an open editor has not yet stored. It is apart from `draft.ts`, which needs Yjs. */
export const draftSchema = z.object({
  id: z.string(),
  kind: z.string(),
  values: valuesSchema,
  /** Written as well if the record is missing or erased. */
  initial: valuesSchema,
  /** Whole Yjs states in base64. */
  texts: z.record(z.string(), z.string()),
});
export type Draft = z.infer<typeof draftSchema>;
