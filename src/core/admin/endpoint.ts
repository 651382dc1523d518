import * as z from "zod/mini";
import { cleanText } from "#core/records/clean-text.ts";
import { TIMEFRAMES } from "./timeframe.ts";

export const ADMIN_API = "/api/v1/admin";
export const PAGE_SIZE = 25;

/** One of the console's routes, as both the server and the console know it. */
export interface Endpoint<Input extends z.ZodMiniType, Answer extends z.ZodMiniType> {
  path: string;
  input: Input;
  answer: Answer;
}

export function endpoint<Input extends z.ZodMiniType, Answer extends z.ZodMiniType>(
  name: string,
  input: Input,
  answer: Answer,
): Endpoint<Input, Answer> {
  return { path: `${ADMIN_API}/${name}`, input, answer };
}

export const nothing = z.object({});
export const done = z.object({ done: z.literal(true) });
export const byTimeframe = z.object({ timeframe: z.enum(TIMEFRAMES) });
export const byId = z.object({ id: z.uuid() });
export const userIdSchema = z.string().check(z.regex(/^[\w-]{1,100}$/));

export const typedText = (max: number) =>
  z.string().check(z.overwrite(cleanText), z.trim(), z.maxLength(max));

/** Pages count from 1. */
export const pageQuery = z.object({
  page: z.optional(z.string().check(z.regex(/^[1-9]\d{0,6}$/))),
  search: z.optional(typedText(254)),
});
export type PageQuery = z.infer<typeof pageQuery>;

export const pageOf = <Row extends z.ZodMiniType>(row: Row) =>
  z.object({ rows: z.array(row), total: z.number() });

/** Amounts are in the currency's smallest unit, and times in epoch milliseconds. */
export const moneySchema = z.object({ currency: z.string(), amount: z.number() });
export type Money = z.infer<typeof moneySchema>;
export const timeOrNull = z.nullable(z.number());
export const textOrNull = z.nullable(z.string());
