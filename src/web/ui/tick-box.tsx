import { clsx } from "clsx";
import { Check } from "lucide-react";

interface Props {
  /** The name of the thing, since the state says the rest. */
  label: string;
  /** Read out after it, such as which of several it stands for. */
  description?: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
  className?: string;
}

/** A 24 px ring inside a 44 px target. */
export function TickBox({ label, description, checked, onChange, className }: Props) {
  return (
    <span
      className={clsx("relative flex size-11 flex-none items-center justify-center", className)}
    >
      <input
        type="checkbox"
        aria-label={label}
        aria-description={description}
        checked={checked}
        // The second half of a double tap would untick it again.
        onClick={(event) => event.detail < 2 && onChange(!checked)}
        readOnly
        className="peer absolute inset-0 size-full cursor-pointer appearance-none rounded-full -outline-offset-4"
      />
      <span className="pointer-events-none flex size-6 items-center justify-center rounded-full border border-edge text-on-accent transition-colors peer-checked:border-accent peer-checked:bg-accent">
        {checked && <Check size={16} />}
      </span>
    </span>
  );
}
