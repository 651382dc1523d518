import { useLocation } from "@tanstack/react-router";

/** The address's query. Every value is plain text until a screen has checked it. */
export type Query = Record<string, string | undefined>;

export function useQuery(): Query {
  return useLocation({ select: (location): Query => location.search });
}
