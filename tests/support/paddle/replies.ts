import { randomUUID } from "node:crypto";
import type { Context } from "hono";

/** Few, so that whoever reads a list has to follow its pages. */
const PAGE = 5;

export const meta = () => ({ request_id: randomUUID() });

export const one = (context: Context, data: object, status: 200 | 201 = 200) =>
  context.json({ data, meta: meta() }, status);

/** Filters by every parameter of the query that names a field. */
export function page(context: Context, all: ({ id: string } & Record<string, unknown>)[]) {
  const { after, per_page: _, "updated_at[GTE]": since, ...filters } = context.req.query();
  const matching = all.filter(
    (entity) =>
      (!since || Date.parse(String(entity.updated_at)) >= Date.parse(since)) &&
      Object.entries(filters).every(([name, list]) =>
        list.split(",").includes(String(entity[name])),
      ),
  );
  const start = matching.findIndex(({ id }) => id === after) + 1;
  const data = matching.slice(start, start + PAGE);
  const next = new URL(context.req.url);
  next.searchParams.set("after", data.at(-1)?.id ?? "");
  const pagination = {
    per_page: PAGE,
    next: next.href,
    has_more: start + PAGE < matching.length,
    estimated_total: matching.length,
  };
  return context.json({ data, meta: { ...meta(), pagination } });
}
