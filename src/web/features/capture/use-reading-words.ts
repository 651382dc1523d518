import {
  CalendarDays,
  Footprints,
  Inbox,
  ListChecks,
  type LucideIcon,
  NotebookPen,
  ShoppingBasket,
  Smile,
} from "lucide-react";
import type { Reading, ReadingKind } from "#core/capture/reading.ts";
import { describeLine } from "#core/shopping/list-text.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useTimeWords } from "#web/i18n/time-words.ts";

export const KIND_ICONS: Record<ReadingKind, LucideIcon> = {
  task: ListChecks,
  event: CalendarDays,
  shopping: ShoppingBasket,
  workout: Footprints,
  mood: Smile,
  entry: NotebookPen,
  inbox: Inbox,
};

/** The function tells what a line will become: its title, and all that was taken out of it. */
export function useReadingWords() {
  const { t, language } = useTexts();
  const words = useTimeWords();

  function detailsOf(reading: Reading & { kind: "task" | "event" | "workout" }) {
    const { day, lastDay, time, minutes, deadline, repeat } = {
      lastDay: undefined,
      deadline: undefined,
      repeat: undefined,
      ...reading,
    };
    return [
      repeat && words.repeat(repeat),
      reading.kind === "task" && repeat?.essential ? t("repeat.essential") : undefined,
      repeat
        ? t("capture.from", { day: words.dayInSentence(repeat.start) })
        : day && [day, lastDay].flatMap((each) => (each ? words.day(each) : [])).join(" – "),
      time && words.time(time),
      minutes && words.duration(minutes),
      deadline && t("capture.due", { day: words.dayInSentence(deadline) }),
    ];
  }

  return (reading: Reading): { title: string; details: string } => {
    const described = (title: string, ...details: (string | number | undefined)[]) => ({
      title,
      details: [t(`capture.kinds.${reading.kind}`), ...details].filter(Boolean).join(" · "),
    });
    switch (reading.kind) {
      case "inbox":
        return described(reading.title, t("capture.asTyped"));
      case "entry":
        return described(reading.text);
      case "mood":
        return described(
          t(`moods.${reading.mood}`),
          words.day(reading.day),
          reading.text && t("capture.withWords"),
        );
      case "shopping":
        return described(
          reading.items.map((item) => describeLine(item, language)).join(" + "),
          t("capture.items", { count: reading.items.length }),
        );
      default:
        return described(reading.title, ...detailsOf(reading));
    }
  };
}
