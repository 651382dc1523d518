import { Link } from "@tanstack/react-router";
import { Sunrise } from "lucide-react";

/** A header that is `crowded` has no room for the name on the smallest phones. */
export function Logo({ crowded = false }: { crowded?: boolean }) {
  return (
    <Link
      to="/"
      className="inline-flex min-h-11 items-center gap-2 rounded-control font-serif text-xl font-medium text-accent sm:text-2xl"
    >
      <Sunrise size={26} />
      <span className={crowded ? "max-[359px]:sr-only" : undefined}>Dagbók</span>
    </Link>
  );
}
