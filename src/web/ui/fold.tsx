import { clsx } from "clsx";
import { ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";

interface Props {
  title: string;
  startsOpen?: boolean;
  className?: string;
  children: ReactNode;
}

/** Keeps what is optional or finished one step away. */
export function Fold({ title, startsOpen = false, className, children }: Props) {
  const [isOpen, setOpen] = useState(startsOpen);
  return (
    <div className={className}>
      <button
        type="button"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
        className="flex min-h-11 w-full items-center gap-1.5 rounded-control text-left font-semibold text-soft"
      >
        <ChevronRight size={18} className={clsx("transition-transform", isOpen && "rotate-90")} />
        {title}
      </button>
      {isOpen && children}
    </div>
  );
}
