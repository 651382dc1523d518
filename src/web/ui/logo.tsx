import { Link } from "@tanstack/react-router";
import { Sunrise } from "lucide-react";

export function Logo() {
  return (
    <Link
      to="/"
      className="inline-flex min-h-11 items-center gap-2 rounded-control font-serif text-xl font-medium text-accent sm:text-2xl"
    >
      <Sunrise size={26} />
      <span className="max-[359px]:sr-only">Dagbók</span>
    </Link>
  );
}
