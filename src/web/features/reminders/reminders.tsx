import { BellDialog } from "./bell-dialog.tsx";
import { OpenedReminderBar } from "./opened-reminder.tsx";
import { useCloseSettled } from "./use-close-settled.ts";
import { useFollowDue } from "./use-follow-due.ts";
import { useRinging } from "./use-ringing.ts";
import { useTellServer } from "./use-tell-server.ts";

/** All that reminders do in the open app, but for the bell's own button. */
export function Reminders({ isOpen, onClose }: { isOpen: boolean; onClose: () => void }) {
  useFollowDue();
  useRinging();
  useCloseSettled();
  useTellServer();
  return (
    <>
      <OpenedReminderBar />
      {isOpen && <BellDialog onClose={onClose} />}
    </>
  );
}
