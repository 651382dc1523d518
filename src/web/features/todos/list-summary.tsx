import { clsx } from "clsx";
import { Flag } from "lucide-react";
import { type ListValues, listStatus, type Tally, toPriority } from "#core/todos/list.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useTimeWords } from "#web/i18n/time-words.ts";
import { useMember } from "#web/store/member.tsx";
import { Badge } from "#web/ui/badge.tsx";
import { ProgressBar } from "#web/ui/progress-bar.tsx";
import { Reward } from "#web/ui/reward.tsx";

const TONES = { active: "plain", upcoming: "plain", overdue: "warm", completed: "good" } as const;

export function ListSummary({ list, tally }: { list: ListValues; tally: Tally }) {
  const { t } = useTexts();
  const words = useTimeWords();
  const status = listStatus(list, tally, useMember().today);
  const priority = toPriority(list.priority);
  const dates =
    status === "upcoming" && list.startDate
      ? t("lists.starts", { day: words.day(list.startDate) })
      : status !== "completed" && list.endDate && words.deadline(list.endDate);

  return (
    <div className="space-y-3">
      <p className="flex flex-wrap items-center gap-x-3 gap-y-1 text-sm text-soft">
        <Badge tone={TONES[status]}>{t(`lists.statuses.${status}`)}</Badge>
        {dates && <span>{dates} </span>}
        {priority !== "none" && (
          <span className={clsx("flex items-center gap-1", priority === "high" && "text-warm")}>
            <Flag size={14} />
            {t(`priorities.${priority}`)}{" "}
          </span>
        )}
      </p>
      {tally.total > 0 && (
        <ProgressBar
          value={tally.done}
          max={tally.total}
          caption={t("common.tally", { ...tally })}
        />
      )}
      {tally.total > 0 && list.reward?.trim() && (
        <Reward reward={list.reward} left={tally.total - tally.done} />
      )}
    </div>
  );
}
