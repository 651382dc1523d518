import {
  closestCenter,
  DndContext,
  type Modifier,
  PointerSensor,
  useSensor,
  useSensors,
} from "@dnd-kit/core";
import { SortableContext, useSortable, verticalListSortingStrategy } from "@dnd-kit/sortable";
import { clsx } from "clsx";
import { ArrowDown, ArrowUp, GripVertical } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useId, useState } from "react";
import { comparePositions, moved, type Ordered } from "#core/records/order.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { Button, ICON_BUTTON } from "./button.tsx";

const DRAG = { activationConstraint: { distance: 5 } };
const STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };
const VERTICAL: Modifier[] = [({ transform }) => ({ ...transform, x: 0 })];

const silence = () => undefined;
/** The list announces a move itself, in the member's language and however it was made. */
const SILENT = {
  announcements: {
    onDragStart: silence,
    onDragOver: silence,
    onDragEnd: silence,
    onDragCancel: silence,
  },
};

interface RowProps {
  id: string;
  title: string;
  helpId: string;
  isAlone: boolean;
  onStep: (step: number) => void;
  children: ReactNode;
}

/** The handle is dragged, or takes the arrow keys, or opens two buttons when it is tapped. */
function Row({ id, title, helpId, isAlone, onStep, children }: RowProps) {
  const { t } = useTexts();
  const [showsButtons, setShowsButtons] = useState(false);
  const { listeners, setNodeRef, transform, transition, isDragging } = useSortable({
    id,
    animateLayoutChanges: () => false,
  });

  function moveByKey(event: KeyboardEvent) {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    onStep(step);
  }

  return (
    <li
      ref={setNodeRef}
      style={{ transform: transform ? `translateY(${transform.y}px)` : undefined, transition }}
      className={clsx(isDragging && "relative z-10 rounded-control bg-card shadow-lg")}
    >
      <div className="flex items-start">
        <div className="min-w-0 flex-1">{children}</div>
        <button
          type="button"
          aria-label={t("order.move", { title })}
          aria-describedby={helpId}
          aria-expanded={showsButtons}
          onClick={() => setShowsButtons(!showsButtons)}
          onKeyDown={moveByKey}
          className={clsx(ICON_BUTTON, "-mr-3 cursor-grab! touch-none", isAlone && "invisible")}
          {...listeners}
        >
          <GripVertical size={18} />
        </button>
      </div>
      {showsButtons && (
        <div className="-mr-3 flex justify-end text-sm">
          <Button look="quiet" icon={ArrowUp} onClick={() => onStep(-1)}>
            {t("order.up")}
          </Button>
          <Button look="quiet" icon={ArrowDown} onClick={() => onStep(1)}>
            {t("order.down")}
          </Button>
        </div>
      )}
    </li>
  );
}

interface Props<Item> {
  label: string;
  /** In order. */
  items: readonly (Item & Ordered)[];
  titleOf: (item: Item) => string;
  /** Stores new positions, and tells whether it could. */
  onMove: (positions: Ordered[]) => Promise<boolean>;
  children: (item: Item) => ReactNode;
}

export function SortableList<Item>({ label, items, titleOf, onMove, children }: Props<Item>) {
  const { t } = useTexts();
  const helpId = useId();
  const sensors = useSensors(useSensor(PointerSensor, DRAG));
  const [announcement, setAnnouncement] = useState("");

  // Rows stay where they were put until every move has made its way through the store.
  const [ahead, setAhead] = useState<Ordered[]>([]);
  const [writes, setWrites] = useState(0);
  const placed = items.map((item) => ({ ...item, ...ahead.findLast(({ id }) => id === item.id) }));
  const hasArrived = placed.every(({ position }, index) => position === items[index]?.position);
  if (ahead.length > 0 && writes === 0 && hasArrived) setAhead([]);
  const shown = placed.toSorted(comparePositions);
  const indexOf = (wanted: unknown) => shown.findIndex(({ id }) => id === wanted);

  async function move(from: number, to: number) {
    if (from === to || !shown[from] || !shown[to]) return;
    const changed = moved(shown, from, to);
    setAhead([...ahead, ...changed]);
    setWrites((count) => count + 1);
    setAnnouncement(t("order.moved", { place: to + 1, total: shown.length }));
    if (!(await onMove(changed))) setAhead([]);
    setWrites((count) => count - 1);
  }

  return (
    <DndContext
      sensors={sensors}
      collisionDetection={closestCenter}
      modifiers={VERTICAL}
      accessibility={SILENT}
      onDragEnd={({ active, over }) => move(indexOf(active.id), indexOf(over?.id))}
    >
      <SortableContext items={shown} strategy={verticalListSortingStrategy}>
        <ul aria-label={label} data-sortable>
          {shown.map((item, index) => (
            <Row
              key={item.id}
              id={item.id}
              title={titleOf(item)}
              helpId={helpId}
              isAlone={shown.length === 1}
              onStep={(step) => move(index, index + step)}
            >
              {children(item)}
            </Row>
          ))}
        </ul>
      </SortableContext>
      <p id={helpId} hidden>
        {t("order.help")}
      </p>
      <p aria-live="polite" className="sr-only">
        {announcement}
      </p>
    </DndContext>
  );
}
