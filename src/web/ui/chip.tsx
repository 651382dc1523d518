import { clsx } from "clsx";
import type { LucideIcon } from "lucide-react";
import type { ComponentProps } from "react";

interface Props extends ComponentProps<"button"> {
  /** Leave it out for a chip that acts rather than toggles. */
  pressed?: boolean;
  icon?: LucideIcon;
}

/** The pill is 36 px high, inside a 44 px target. Pressing never changes its width. */
export function Chip({ pressed, icon: Icon, children, ...rest }: Props) {
  return (
    <button
      type="button"
      aria-pressed={pressed}
      className="group max-w-full rounded-full py-1"
      {...rest}
    >
      <span
        className={clsx(
          "flex min-h-9 min-w-11 items-center justify-center gap-1.5 rounded-full border px-3 text-sm in-data-tight:px-1.5 wrap-anywhere",
          pressed ? "border-accent bg-accent text-on-accent" : "border-edge/50 group-hover:bg-tint",
        )}
      >
        {Icon && <Icon size={16} />}
        {children}
      </span>
    </button>
  );
}

export function ChipGroup({ label, children }: { label: string; children: React.ReactNode }) {
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1 text-sm font-semibold text-soft">{label}</legend>
      <div className="flex flex-wrap items-center gap-x-2">{children}</div>
    </fieldset>
  );
}
