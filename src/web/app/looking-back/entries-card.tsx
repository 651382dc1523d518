import type { Entry } from "#core/journal/entry.ts";
import { toMood } from "#core/journal/mood.ts";
import { capitalise } from "#core/text/format.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { Markdown } from "#web/ui/markdown.tsx";
import { SectionCard } from "./period-cards.tsx";

/** More would hold the page for seconds, so they are shown as they were typed. */
const MAX_FORMATTED = 200;

export function EntriesCard({ entries, withMoods }: { entries: Entry[]; withMoods: boolean }) {
  const { t, format } = useTexts();
  const written = entries.filter(({ title, content }) => title?.trim() || content?.trim());
  return (
    <SectionCard
      section="entries"
      total={t("journal.count", { count: written.length })}
      isEmpty={written.length === 0}
    >
      <div className="divide-y">
        {written.map(({ id, when, title, content = "", mood: stored }) => {
          const mood = withMoods && toMood(stored);
          return (
            <article key={id} className="break-inside-avoid py-3 first:pt-0 last:pb-0">
              <p className="text-sm text-soft">
                {when && capitalise(format.date(when.date, { weekday: true, year: true }))}
                {mood && ` · ${t(`moods.${mood}`)}`}
              </p>
              {title?.trim() && <h3 className="font-sans font-semibold">{title}</h3>}
              {written.length <= MAX_FORMATTED ? (
                <Markdown text={content} />
              ) : (
                <p className="whitespace-pre-wrap wrap-anywhere">{content}</p>
              )}
            </article>
          );
        })}
      </div>
    </SectionCard>
  );
}
