import { Link } from "@tanstack/react-router";
import { PLAN_ANCHOR } from "#core/billing/plans.ts";
import { buttonClass } from "#web/ui/button.tsx";

interface Props {
  to: "/home" | "/settings" | "/subscribe";
  children: string;
}

/** A notice's way on. Settings opens at the member's plan. */
export function NoticeLink({ to, children }: Props) {
  const hash = to === "/settings" ? PLAN_ANCHOR : undefined;
  return (
    <Link to={to} hash={hash} className={buttonClass("secondary")}>
      {children}
    </Link>
  );
}
