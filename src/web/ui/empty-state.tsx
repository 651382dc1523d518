import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { CARD } from "./card.tsx";

interface Props {
  icon: LucideIcon;
  title: string;
  text: string;
  /** `h1` when this is all that the screen shows. */
  heading?: "h1" | "h2";
  /** The first step. */
  children?: ReactNode;
}

export function EmptyState({ icon: Icon, title, text, heading: Heading = "h2", children }: Props) {
  return (
    <div className={`${CARD} flex flex-col items-center gap-3 px-6 py-12 text-center`}>
      <span className="flex size-14 items-center justify-center rounded-full bg-tint text-accent">
        <Icon size={26} />
      </span>
      <Heading className="text-2xl">{title}</Heading>
      <p className="max-w-md text-balance text-soft">{text}</p>
      {children && <div className="mt-2">{children}</div>}
    </div>
  );
}

/** For a list whose first step is the field beside it. */
export function EmptyNote({ icon: Icon, text }: Pick<Props, "icon" | "text">) {
  return (
    <p className="mx-auto flex max-w-sm flex-col items-center gap-3 py-8 text-center text-balance text-soft">
      <span className="flex size-14 items-center justify-center rounded-full bg-tint text-accent">
        <Icon size={26} />
      </span>
      {text}
    </p>
  );
}
