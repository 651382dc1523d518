import { BellRing, X } from "lucide-react";
import { useState } from "react";
import { createPortal } from "react-dom";
import type { DueReminder } from "#core/reminders/plan.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useObservable } from "#web/store/observable.ts";
import { IconButton } from "#web/ui/button.tsx";
import { underToasts } from "#web/ui/toasts.ts";
import { useQuery } from "#web/ui/use-query.ts";
import { dueReminders } from "./due.ts";
import { ReminderActions } from "./reminder-actions.tsx";
import { useDescribe } from "./use-describe.ts";

/** It stays after it is answered here, for its Undo. */
function useShown(id: string | undefined) {
  const [answered, setAnswered] = useState<DueReminder>();
  const due = useObservable(dueReminders)?.find((each) => each.id === id);
  return { reminder: due ?? answered, keep: () => due && setAnswered(due) };
}

/** The actions of the reminder in `?reminder=`, for an item that opens as a dialog. */
export function OpenedReminder() {
  const { t } = useTexts();
  const { reminder, keep } = useShown(useQuery().reminder);
  return (
    reminder && (
      <section aria-label={t("reminders.one")} className="border-y py-4">
        <ReminderActions key={reminder.firstRank} reminder={reminder} onReply={keep} />
      </section>
    )
  );
}

function Bar({ id }: { id: string }) {
  const { t } = useTexts();
  const describe = useDescribe();
  const { reminder, keep } = useShown(id);
  const [isClosed, setClosed] = useState(false);
  if (!reminder || isClosed || reminder.page === "calendar") return null;
  // The focus view has its own buttons for a timer that has run out.
  if (reminder.subject.isTimer) return null;

  const { title, body } = describe(reminder);
  return (
    <section
      aria-label={t("reminders.one")}
      className="pointer-events-auto mt-2 animate-rise space-y-1 rounded-control border border-edge bg-card px-3 pb-3 shadow-lg"
    >
      <div className="flex items-center gap-2">
        <BellRing size={18} className="text-accent" />
        <p className="line-clamp-2 min-w-0 flex-1 text-sm wrap-anywhere">
          <span className="font-semibold">{title}</span> · {body}
        </p>
        <IconButton
          icon={X}
          label={t("common.close")}
          className="-mr-2"
          onClick={() => setClosed(true)}
        />
      </div>
      <ReminderActions key={reminder.firstRank} reminder={reminder} onReply={keep} />
    </section>
  );
}

/** The same over any other screen. An iPhone's notifications have no buttons, so these stand in. */
export function OpenedReminderBar() {
  const id = useQuery().reminder;
  const place = useObservable(underToasts);
  return id && place && createPortal(<Bar key={id} id={id} />, place);
}
