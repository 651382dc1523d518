import { clsx } from "clsx";
import { use } from "react";
import { type Block, type Crowd, crowdsOf, isBar, toBlocks } from "#core/calendar/layout.ts";
import type { Wall } from "#core/calendar/wall.ts";
import { DAY_MS, HOUR_MS } from "#core/time/durations.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useIsPhone } from "#web/ui/use-is-phone.ts";
import { locate } from "./follow-drag.ts";
import type { Item } from "./item.ts";
import { ItemChip, ItemIcon } from "./item-chip.tsx";
import { STEP_MS } from "./use-moving.ts";
import { DraftContext, useViewActions } from "./view-context.ts";

const percent = (share: number) => `${share * 100}%`;

function placeOf({ top, height, column, columns }: Omit<Block<unknown>, "item">) {
  return {
    top: percent(top),
    height: percent(height),
    left: percent(column / columns),
    width: `calc(${percent(1 / columns)} - 2px)`,
  };
}

function DraftBlock({ day }: { day: Wall }) {
  const { words } = useViewActions();
  const draft = use(DraftContext);
  const [block] = draft && !isBar(draft) ? toBlocks([draft], day) : [];
  return (
    block && (
      <div
        // Scrolling under a pointer would move the event on, and so scroll again.
        ref={(element) => void (draft?.isByKey && element?.scrollIntoView({ block: "nearest" }))}
        style={placeOf(block)}
        className="pointer-events-none absolute z-10 overflow-hidden rounded-md border-2 border-accent bg-tint px-1 text-xs font-semibold text-accent"
      >
        {words.hours(block.item)}
      </div>
    )
  );
}

interface BlockProps {
  block: Block<Item>;
  day: Wall;
  isRoomy: boolean;
  /** By a `CrowdButton`. */
  isCovered: boolean;
}

function BlockChip({ block, day, isRoomy, isCovered }: BlockProps) {
  const { words } = useViewActions();
  const { item } = block;
  const isShort = block.height * DAY_MS < 0.75 * HOUR_MS;
  const detail = [words.hours(item), item.occurrence?.details.location].filter(Boolean).join(" · ");
  return (
    <ItemChip
      item={item}
      step={STEP_MS}
      inert={isCovered}
      handle={item.end <= day + DAY_MS ? "bottom" : undefined}
      style={placeOf(block)}
      className={clsx(
        "absolute flex shadow-[inset_0_-1px_var(--color-card)] sm:px-1.5 sm:text-[0.8125rem]/[1.125rem]",
        isRoomy ? "px-1.5 text-[0.8125rem]/[1.125rem]" : "px-px text-[0.625rem]/3",
        isShort ? "items-center" : "flex-col pt-0.5",
        item.planned
          ? "border border-dashed border-edge bg-card text-soft"
          : "border-l-2 border-event bg-event-tint sm:border-l-[3px]",
      )}
    >
      <span
        className={clsx(
          "flex max-w-full flex-none",
          isShort ? "items-center gap-1.5" : "sticky top-(--head) flex-col",
        )}
      >
        <span
          className={clsx(
            "max-w-full flex-none font-medium [&>svg]:mr-0.5 [&>svg]:inline",
            isShort && "whitespace-nowrap sm:truncate",
          )}
        >
          <ItemIcon item={item} size={11} />
          {words.title(item.title)}
        </span>
        <span className={clsx("truncate text-xs text-ink/80", !isRoomy && "max-sm:hidden")}>
          {detail}
        </span>
      </span>
    </ItemChip>
  );
}

/** Lies over blocks that are too narrow to tap one by one, and opens their day. */
function CrowdButton({ crowd: { top, height, count }, day }: { crowd: Crowd; day: Wall }) {
  const { t } = useTexts();
  const { words, openDay } = useViewActions();
  return (
    <button
      type="button"
      aria-label={`${words.longDay(day)}, ${t("calendar.items", { count })}`}
      onClick={() => openDay(day)}
      onPointerDown={(event) => event.stopPropagation()}
      style={placeOf({ top, height, column: 0, columns: 1 })}
      className="absolute rounded-md outline-offset-0"
    />
  );
}

interface Props {
  day: Wall;
  items: readonly Item[];
  /** Alone in its view. */
  isRoomy: boolean;
  /** The present, if it lies in this day. */
  now: Wall | undefined;
}

/** A day's hours. A tap on a free one starts an event there. */
export function DayColumn({ day, items, isRoomy, now }: Props) {
  const { create, grab } = useViewActions();
  const isNarrow = useIsPhone() && !isRoomy;
  const blocks = toBlocks(items, day);

  function createAt(x: number, y: number) {
    const start = day + Math.floor((locate(x, y)?.time ?? 0) / (2 * STEP_MS)) * 2 * STEP_MS;
    create({ start, end: start + HOUR_MS, isAllDay: false });
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: by keyboard, "New event" does the same
    // biome-ignore lint/a11y/useKeyWithClickEvents: as above
    <div
      data-day={day}
      data-hours
      onClick={({ target, currentTarget, clientX, clientY }) =>
        target === currentTarget && createAt(clientX, clientY)
      }
      onPointerDown={grab}
      className="relative border-l bg-[linear-gradient(var(--color-line)_1px,transparent_0)] bg-size-[100%_calc(100%/24)]"
    >
      {blocks.map((block) => (
        <BlockChip
          key={block.item.key}
          block={block}
          day={day}
          isRoomy={isRoomy}
          isCovered={isNarrow && block.columns > 1}
        />
      ))}
      {isNarrow &&
        crowdsOf(blocks).map((crowd) => <CrowdButton key={crowd.top} crowd={crowd} day={day} />)}
      {now !== undefined && (
        <div
          style={{ top: percent((now - day) / DAY_MS) }}
          className="pointer-events-none absolute inset-x-0 h-px bg-accent"
        >
          <span className="absolute -top-1 -left-1 size-2.5 rounded-full bg-accent" />
        </div>
      )}
      <DraftBlock day={day} />
    </div>
  );
}
