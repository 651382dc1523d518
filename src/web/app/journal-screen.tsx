import { Attachments } from "#web/features/attachments/attachments.tsx";
import { JournalPage } from "#web/features/journal/journal-page.tsx";

export function JournalScreen() {
  return <JournalPage Attachments={Attachments} />;
}
