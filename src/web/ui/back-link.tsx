import { Link } from "@tanstack/react-router";
import { ArrowLeft } from "lucide-react";
import type { RoutePath } from "#core/access/routes.ts";
import { buttonClass } from "./button.tsx";
import type { Query } from "./use-query.ts";

/** From a part of a page to the page itself. */
export function BackLink({ to, search, label }: { to: RoutePath; search?: Query; label: string }) {
  return (
    <Link
      to={to}
      search={search}
      activeOptions={{ exact: true }}
      className={buttonClass("quiet", "-mx-3")}
    >
      <ArrowLeft size={18} />
      {label}
    </Link>
  );
}
