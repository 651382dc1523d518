import { clsx } from "clsx";
import { Check, CookingPot, Footprints, ListTodo, Square, SquareCheck, Star } from "lucide-react";
import type { CSSProperties, ReactNode } from "react";
import { colorOf } from "#core/calendar/event.ts";
import { EVENT_COLORS } from "#web/ui/event-colors.ts";
import { type Item, isMovable } from "./item.ts";
import { useViewActions } from "./view-context.ts";

export const LAYER_ICONS = { tasks: ListTodo, meals: CookingPot, exercise: Footprints };

export function colorClass({ occurrence }: Item): string {
  return occurrence ? EVENT_COLORS[colorOf(occurrence.details)] : "[--event:var(--color-edge)]";
}

/** Says what kind of thing it is, or whether it is selected. */
export function ItemIcon({ item, size }: { item: Item; size: number }) {
  const { selected } = useViewActions();
  const { planned, occurrence, key } = item;
  if (planned) {
    const Icon = planned.isDone ? Check : LAYER_ICONS[planned.layer];
    return <Icon size={size} />;
  }
  if (selected) return selected.has(key) ? <SquareCheck size={size} /> : <Square size={size} />;
  return occurrence.details.favorite && <Star size={size} className="fill-current" />;
}

interface Props {
  item: Item;
  /** How far the up and down arrows move it. */
  step: number;
  /** Where its end can be dragged, if the end is in this piece of it. */
  handle?: "right" | "bottom";
  inert?: boolean;
  className: string;
  style: CSSProperties;
  children: ReactNode;
}

const HANDLES = {
  right: "inset-y-0 right-0 w-2 cursor-ew-resize",
  bottom:
    "inset-x-0 bottom-0 h-[min(30%,0.5rem)] cursor-ns-resize pointer-coarse:h-[min(30%,1.25rem)]",
};

/** An item in a grid, which a tap opens and a drag or the arrow keys move. */
export function ItemChip({ item, step, handle, inert, className, style, children }: Props) {
  const { words, selected, helpId, open, grab, nudge, cancelNudge } = useViewActions();
  const canMove = !selected && isMovable(item);
  const isSelected = selected && item.occurrence && selected.has(item.key);
  return (
    <button
      type="button"
      data-key={item.key}
      inert={inert}
      aria-label={words.label(item)}
      aria-pressed={isSelected}
      aria-describedby={canMove ? helpId : undefined}
      disabled={selected !== undefined && !item.occurrence}
      onClick={() => open(item)}
      onPointerDown={(event) => grab(event, item)}
      onKeyDown={canMove ? (event) => nudge(event, item, step) : undefined}
      onBlur={cancelNudge}
      style={style}
      className={clsx(
        "min-w-0 overflow-clip rounded-md text-left outline-offset-0 select-none focus-visible:z-10 enabled:hover:brightness-95 disabled:opacity-50",
        colorClass(item),
        isSelected && "ring-2 ring-accent ring-inset",
        className,
      )}
    >
      {children}
      {canMove && handle && (
        <span
          onPointerDown={(event) => grab(event, item, "end")}
          className={clsx("absolute", HANDLES[handle])}
        />
      )}
    </button>
  );
}
