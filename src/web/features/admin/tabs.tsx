import { Link, useNavigate } from "@tanstack/react-router";
import clsx from "clsx";
import { oneOf } from "#core/records/kind.ts";
import { Select } from "#web/ui/fields.tsx";
import { useQuery } from "#web/ui/use-query.ts";

interface Props<Name extends string> {
  label: string;
  /** The console's own tabs, or those inside one of them. */
  level: "tab" | "view";
  names: readonly [Name, ...Name[]];
  labelOf: (name: Name) => string;
}

/** The choice is in the address, so that Back and a reload keep it. */
export function useTabs<Name extends string>({ label, level, names, labelOf }: Props<Name>) {
  const query = useQuery();
  const navigate = useNavigate();
  const chosen = oneOf(names, query[level]) ?? names[0];
  const queryFor = (name: string) =>
    level === "tab" ? { tab: name, timeframe: query.timeframe } : { ...query, view: name };

  const tabs = (
    <nav aria-label={label}>
      <Select
        aria-label={label}
        className={clsx("sm:hidden", level === "tab" && "font-semibold")}
        value={chosen}
        onChange={({ target }) =>
          navigate({ to: "/admin", search: queryFor(target.value), resetScroll: false })
        }
      >
        {names.map((name) => (
          <option key={name} value={name}>
            {labelOf(name)}
          </option>
        ))}
      </Select>
      <div
        className={clsx(
          "flex flex-wrap max-sm:hidden",
          level === "tab" ? "rounded-card border bg-card p-1" : "border-b",
        )}
      >
        {names.map((name) => (
          <Link
            key={name}
            to="/admin"
            search={queryFor(name)}
            resetScroll={false}
            aria-current={name === chosen ? "page" : undefined}
            className={clsx(
              "flex min-h-11 items-center px-3 text-sm font-semibold",
              level === "tab" ? "rounded-[14px]" : "-mb-px border-b-2",
              name !== chosen && "border-transparent text-soft hover:text-ink",
              name === chosen &&
                (level === "tab" ? "bg-tint text-accent" : "border-accent text-accent"),
            )}
          >
            {labelOf(name)}
          </Link>
        ))}
      </div>
    </nav>
  );
  return { chosen, tabs };
}
