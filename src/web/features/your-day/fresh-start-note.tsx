import { undoFreshStart } from "#core/your-day/fresh-start.ts";
import { movedOn } from "#core/your-day/moves.ts";
import { useTexts } from "#web/i18n/texts.ts";
import type { Plans } from "#web/store/use-plans.ts";
import { useWrite } from "#web/store/use-write.ts";
import { Button } from "#web/ui/button.tsx";
import { CARD } from "#web/ui/card.tsx";

/** Says where the pile went, and offers it back for the rest of the day. */
export function FreshStartNote({ plans: { todos, now } }: { plans: Plans }) {
  const { t } = useTexts();
  const write = useWrite();
  const moved = movedOn("freshStartMove", now.date, todos);
  if (moved.length === 0) return null;

  const planned = moved.filter(({ current }) => current?.date).length;
  const waiting = moved.length - planned;
  return (
    <div className={`${CARD} flex items-center justify-between gap-2 px-4 py-1.5 text-sm sm:px-6`}>
      <p role="status">
        {planned > 0 && t("freshStart.replanned", { count: planned })}{" "}
        {waiting > 0 && t("freshStart.waiting", { count: waiting })}
      </p>
      <Button look="quiet" className="-mr-3" onClick={() => write(undoFreshStart(todos, now.date))}>
        {t("common.undo")}
      </Button>
    </div>
  );
}
