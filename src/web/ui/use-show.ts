import { useNavigate } from "@tanstack/react-router";
import type { RoutePath } from "#core/access/routes.ts";
import { type Query, useQuery } from "./use-query.ts";

/** Choices go in the address, so that a reload or Back finds them and nothing has to be stored. */
export function useShow(path: RoutePath): (changes: Query) => void {
  const [query, navigate] = [useQuery(), useNavigate()];
  return (changes) =>
    void navigate({
      to: path,
      search: { ...query, ...changes },
      replace: true,
      resetScroll: false,
    });
}
