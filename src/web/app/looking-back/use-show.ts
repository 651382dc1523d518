import { useNavigate } from "@tanstack/react-router";
import { type Query, useQuery } from "#web/ui/use-query.ts";

/** Choices go in the address, so that a reload or Back finds them and nothing has to be stored. */
export function useShow(): (changes: Query) => void {
  const [query, navigate] = [useQuery(), useNavigate()];
  return (changes) =>
    void navigate({
      to: "/journal",
      search: { ...query, ...changes },
      replace: true,
      resetScroll: false,
    });
}
