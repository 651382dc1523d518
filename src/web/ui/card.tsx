import { clsx } from "clsx";
import { type ReactNode, useId } from "react";

export const CARD = "rounded-card border bg-card";
export const LINK_CARD = `${CARD} block h-full space-y-2 p-4 hover:border-edge sm:p-5`;

interface Props {
  /** For a link that leads straight to it. */
  id?: string;
  title?: string;
  /** Shown across from the title. */
  aside?: ReactNode;
  className?: string;
  children: ReactNode;
}

export function Card({ id, title, aside, className, children }: Props) {
  const titleId = useId();
  return (
    <section
      id={id}
      aria-labelledby={title ? titleId : undefined}
      className={clsx(CARD, "min-w-0 p-4 sm:p-6", className)}
    >
      {title && (
        <div className="mb-3 flex flex-wrap items-center justify-between gap-x-3 gap-y-1">
          <h2 id={titleId} className="text-xl">
            {title}
          </h2>
          {aside}
        </div>
      )}
      {children}
    </section>
  );
}
