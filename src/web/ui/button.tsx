import { clsx } from "clsx";
import type { LucideIcon } from "lucide-react";
import type { ComponentProps } from "react";

const LOOKS = {
  /** The one main action of a screen. */
  primary: "bg-accent px-5 text-on-accent hover:brightness-110",
  secondary: "border border-edge px-4 hover:bg-tint",
  quiet: "px-3 text-accent hover:bg-tint",
  danger: "border border-danger px-4 text-danger",
};
export type Look = keyof typeof LOOKS;

/** For a link that should look like a button. */
export function buttonClass(look: Look, extra?: string): string {
  return clsx(
    "inline-flex min-h-11 items-center justify-center gap-2 rounded-control py-1.5 text-center font-semibold",
    "disabled:opacity-60 aria-disabled:opacity-60",
    LOOKS[look],
    extra,
  );
}

interface ButtonProps extends ComponentProps<"button"> {
  look?: Look;
  icon?: LucideIcon;
}

export function Button({
  look = "secondary",
  icon: Icon,
  className,
  children,
  ...rest
}: ButtonProps) {
  return (
    <button type="button" className={buttonClass(look, className)} {...rest}>
      {Icon && <Icon size={18} />}
      {children}
    </button>
  );
}

export const ICON_BUTTON =
  "inline-flex size-11 flex-none items-center justify-center rounded-control text-soft enabled:hover:bg-tint disabled:opacity-40";

interface IconButtonProps extends ComponentProps<"button"> {
  icon: LucideIcon;
  label: string;
}

export function IconButton({ icon: Icon, label, className, ...rest }: IconButtonProps) {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      className={clsx(ICON_BUTTON, className)}
      {...rest}
    >
      <Icon size={20} />
    </button>
  );
}
