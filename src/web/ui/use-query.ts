import { useLocation } from "@tanstack/react-router";

/** The address's query. Every value is plain text until a screen has checked it. */
export type Query = Record<string, string | undefined>;

/** For the router, which would otherwise read and write a tag such as "2026" as JSON. */
export const QUERY_FORMAT = {
  parseSearch: (search: string): Query => Object.fromEntries(new URLSearchParams(search)),
  stringifySearch(query: Query): string {
    const pairs = Object.entries(query).flatMap(([name, value]) => (value ? [[name, value]] : []));
    return pairs.length > 0 ? `?${new URLSearchParams(pairs)}` : "";
  },
};

export function useQuery(): Query {
  return useLocation({ select: (location): Query => location.search });
}
