import { Link } from "@tanstack/react-router";
import { PenLine } from "lucide-react";
import { useEffect, useEffectEvent, useMemo, useState } from "react";
import type { RoutePath } from "#core/access/routes.ts";
import { linesOf, readLine } from "#core/capture/read-line.ts";
import { READING_KINDS, type Reading, type ReadingKind } from "#core/capture/reading.ts";
import { editsFor } from "#core/capture/reading-edits.ts";
import { oneOf } from "#core/records/kind.ts";
import { nowAt } from "#core/time/now.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useMember } from "#web/store/member.tsx";
import { useNow } from "#web/store/use-now.ts";
import { useWrite } from "#web/store/use-write.ts";
import { buttonClass } from "#web/ui/button.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { MAX_LINES, MAX_SHORT_TEXT } from "#web/ui/quick-add.tsx";
import { Found } from "./found.tsx";
import { readSurroundings } from "./read-surroundings.ts";
import { Readings } from "./readings.tsx";
import { useReadingWords } from "./use-reading-words.ts";

/** The inbox is always on offer, so that a line has somewhere to go. */
const PAGES: Partial<Record<ReadingKind, RoutePath>> = {
  task: "/todos",
  event: "/calendar",
  shopping: "/shopping",
  workout: "/exercise-diary",
  mood: "/mood-history",
  entry: "/journal",
};
const EXAMPLES = ["event", "shopping", "task", "workout", "mood"] as const;

export interface BoxBodyProps {
  text: string;
  /** From an app shortcut. */
  startsAs: string;
  pages: RoutePath[];
  /** Enter may be pressed before this part has loaded. */
  isSubmitted: boolean;
  onSettled: (isStored: boolean) => void;
  onLeave: () => void;
}

function Examples({ kinds, onLeave }: { kinds: ReadingKind[]; onLeave: () => void }) {
  const { t } = useTexts();
  return (
    <>
      <dl className="space-y-1.5 text-sm">
        {EXAMPLES.filter((kind) => kinds.includes(kind)).map((kind) => (
          <div key={kind} className="flex justify-between gap-4">
            <dt>{t(`capture.examples.${kind}`)}</dt>
            <dd className="text-soft">{t(`capture.kinds.${kind}`)}</dd>
          </div>
        ))}
      </dl>
      {kinds.includes("entry") && (
        <Link
          to="/journal"
          search={{ entry: "new" }}
          data-step
          onClick={onLeave}
          className={buttonClass("secondary", "w-full")}
        >
          <PenLine size={18} />
          {t("capture.write")}
        </Link>
      )}
    </>
  );
}

export function BoxBody({ text, startsAs, pages, isSubmitted, onSettled, onLeave }: BoxBodyProps) {
  const { t } = useTexts();
  const { account, settings } = useMember();
  const [now, write, describe] = [useNow(), useWrite(), useReadingWords()];
  const [forAll, setForAll] = useState(oneOf(READING_KINDS, startsAs));
  const [byLine, setByLine] = useState(new Map<string, ReadingKind>());
  const kinds = useMemo(
    () =>
      READING_KINDS.filter(
        (kind) => kind === "inbox" || pages.some((page) => page === PAGES[kind]),
      ),
    [pages],
  );

  // Prose that is saved to the journal stays one entry, with its paragraphs.
  const lines = useMemo(
    () => (forAll === "entry" && text.trim() ? [text.trim()] : linesOf(text)),
    [text, forAll],
  );
  const problem =
    (lines.length > MAX_LINES && t("common.tooManyLines", { max: MAX_LINES })) ||
    (lines.some((line) => line.length > MAX_SHORT_TEXT) &&
      t("common.tooLong", { max: MAX_SHORT_TEXT }));
  const readings = useMemo(
    () =>
      (problem ? [] : lines).map((line): Reading => {
        const reading = readLine(line, now, byLine.get(line) ?? forAll);
        return kinds.includes(reading.kind) ? reading : readLine(line, now, "inbox");
      }),
    [lines, problem, now, byLine, forAll, kinds],
  );

  const save = useEffectEvent(async () => {
    const [first] = readings;
    if (!first) return false;
    const { title, details } = describe(first);
    const said =
      readings.length > 1
        ? { text: t("capture.addedMany", { count: readings.length }) }
        : { text: t("capture.added", { title: title.slice(0, 80) }), detail: details };
    const around = await readSurroundings(account.db, readings, nowAt(Date.now(), settings));
    return write(editsFor(readings, around), { ...said, key: "added" });
  });
  const settle = useEffectEvent(onSettled);
  useEffect(() => {
    if (isSubmitted) void save().then(settle, () => settle(false));
  }, [isSubmitted]);

  function choose(kind: ReadingKind, index?: number): void {
    if (index === undefined) setForAll(kind);
    setByLine(index === undefined ? new Map() : new Map(byLine).set(lines[index] ?? "", kind));
  }

  const offersMood =
    readings.some(({ kind }) => kind === "mood") ||
    (lines.length === 1 && !problem && readLine(lines[0] ?? "", now, "mood").kind === "mood");
  return (
    <>
      {lines.length === 0 && <Examples kinds={kinds} onLeave={onLeave} />}
      {problem && <Notice tone="error">{problem}</Notice>}
      {readings.length > 0 && (
        <Readings
          readings={readings}
          kinds={kinds.filter((kind) => kind !== "mood" || offersMood)}
          onChoose={choose}
        />
      )}
      <Found query={lines.length === 1 ? text : ""} pages={pages} onLeave={onLeave} />
    </>
  );
}
