import { useWindowVirtualizer } from "@tanstack/react-virtual";
import {
  type Ref,
  useCallback,
  useEffect,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import { type Entry, monthOf } from "#core/journal/entry.ts";
import { capitalise } from "#core/text/format.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useMember } from "#web/store/member.tsx";
import { CARD } from "#web/ui/card.tsx";
import type { DayParts } from "./day-parts.ts";
import { EntryLink } from "./entry-link.tsx";

const TYPICAL_ROW_PX = 160;

export interface EntryRowsHandle {
  jumpTo(month: string): void;
}

interface Props {
  ref: Ref<EntryRowsHandle>;
  entries: Entry[];
  terms: readonly string[];
  /** The entry's id, or the day, that was last open. The list comes back to it. */
  returnTo: string | undefined;
  DayLine: DayParts["Line"];
}

/** Only the rows near the screen are in the page. */
export function EntryRows({ ref, entries, terms, returnTo, DayLine }: Props) {
  const { t, format } = useTexts();
  const { settings } = useMember();
  const list = useRef<HTMLUListElement>(null);
  const [top, setTop] = useState(0);
  useLayoutEffect(() => setTop(list.current?.offsetTop ?? 0));

  const virtualizer = useWindowVirtualizer({
    count: entries.length,
    estimateSize: () => TYPICAL_ROW_PX,
    getItemKey: useCallback((index: number) => entries[index]?.id ?? index, [entries]),
    scrollMargin: top,
    overscan: 6,
  });

  useImperativeHandle(ref, () => ({
    jumpTo(month) {
      const index = entries.findIndex((entry) => monthOf(entry) === month);
      virtualizer.scrollToIndex(index, { align: "start" });
    },
  }));

  const pending = useRef(returnTo);
  useEffect(() => {
    const wanted = pending.current;
    const index = wanted
      ? entries.findIndex(({ id, when }) => id === wanted || when?.date === wanted)
      : -1;
    const target = entries[index]?.id === wanted ? "[data-entry]" : "a";
    const link = list.current?.querySelector<HTMLElement>(`[data-index="${index}"] ${target}`);
    if (link || index === -1) pending.current = undefined;
    if (index === -1) return;
    virtualizer.scrollToIndex(index, { align: "center" });
    link?.focus({ preventScroll: true });
  });

  return (
    <ul
      ref={list}
      aria-label={t("journal.entries")}
      className="relative [overflow-anchor:none]"
      style={{ height: virtualizer.getTotalSize() }}
    >
      {virtualizer.getVirtualItems().map(({ key, index, start }) => {
        const [entry, previous] = [entries[index], entries[index - 1]];
        if (!entry) return null;
        const { when } = entry;
        const month = monthOf(entry);
        return (
          <li
            key={key}
            ref={virtualizer.measureElement}
            data-index={index}
            aria-posinset={index + 1}
            aria-setsize={entries.length}
            className="absolute inset-x-0 pb-2"
            style={{ top: start - top }}
          >
            {(!previous || monthOf(previous) !== month) && (
              <h2 className="pt-3 pb-3 text-xl">
                {month ? capitalise(format.month(month)) : t("journal.undated")}
              </h2>
            )}
            {when && previous?.when?.date !== when.date && <DayLine day={when.date} />}
            <EntryLink
              entry={entry}
              caption={when?.time && format.time(when.time, settings.clock)}
              terms={terms}
              className={`${CARD} p-4 hover:border-edge`}
            />
          </li>
        );
      })}
    </ul>
  );
}
