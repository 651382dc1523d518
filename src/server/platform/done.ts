import * as z from "zod/mini";

/** The answer of a route that has nothing else to tell. */
export const DONE = { done: true } as const;
export const doneSchema = z.object({ done: z.literal(true) });
