import { Link } from "@tanstack/react-router";
import { clsx } from "clsx";
import { NotebookPen, Paperclip, Star } from "lucide-react";
import type { Entry } from "#core/journal/entry.ts";
import { excerptOf } from "#core/journal/excerpt.ts";
import { toEnergy, toMood } from "#core/journal/mood.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { usePageVisibility } from "#web/store/hidden-pages.ts";
import { MoodBadge } from "#web/ui/mood-icon.tsx";
import { useQuery } from "#web/ui/use-query.ts";

interface Props {
  entry: Entry;
  /** When it was, in whatever words suit the list. */
  caption: string | undefined;
  /** Folded search terms, which choose the excerpt. */
  terms?: readonly string[];
  className: string;
}

export function EntryLink({ entry, caption, terms, className }: Props) {
  const { t } = useTexts();
  const filters = useQuery();
  const showsMoods = usePageVisibility().isVisible("entries");
  const mood = showsMoods ? toMood(entry.mood) : undefined;
  const energy = showsMoods ? toEnergy(entry.energy) : undefined;
  const moodName = mood && t(`moods.${mood}`);

  const excerpt = excerptOf(entry.content ?? "", terms);
  const { fileNames = [] } = entry;
  const standIn = moodName ?? (fileNames.join(", ") || t("journal.checkIn"));
  const title = entry.title?.trim() || (excerpt ? undefined : standIn);
  const details = [
    caption,
    title !== moodName && moodName,
    energy && t(`journal.energyIs.${energy}`),
    fileNames.length > 0 && t("attachments.count", { count: fileNames.length }),
  ];

  return (
    <Link
      to="/journal"
      search={{ ...filters, entry: entry.id }}
      data-entry={entry.id}
      className={clsx("flex gap-3 sm:gap-4", className)}
    >
      {mood ? (
        <MoodBadge mood={mood} />
      ) : (
        <span className="flex size-10 flex-none items-center justify-center rounded-control bg-page text-soft">
          {fileNames.length > 0 && !excerpt ? <Paperclip size={20} /> : <NotebookPen size={20} />}
        </span>
      )}
      <div className="min-w-0 flex-1">
        <p className="text-sm text-soft">{details.filter(Boolean).join(" · ")}</p>
        {title && <p className="line-clamp-2 font-semibold wrap-anywhere">{title}</p>}
        {excerpt && (
          <p className={clsx("line-clamp-2 wrap-anywhere", title && "text-soft")}>{excerpt}</p>
        )}
        {entry.tags?.length ? (
          <p className="mt-1 truncate text-sm text-accent">
            {entry.tags.map((tag) => `#${tag}`).join("\u2002")}
          </p>
        ) : null}
      </div>
      {entry.favorite && (
        <Star
          role="img"
          aria-label={t("journal.favorite")}
          size={18}
          className="fill-current text-warm"
        />
      )}
    </Link>
  );
}

export const ROW_IN_CARD = "-mx-2 rounded-control p-2 hover:bg-page";
