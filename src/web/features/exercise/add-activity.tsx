import { v7 } from "uuid";
import type { Edit } from "#core/records/edit.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useWrite } from "#web/store/use-write.ts";
import { QuickAdd } from "#web/ui/quick-add.tsx";

interface Props {
  label: string;
  place: string;
  toEdit: (id: string, activity: string) => Edit;
  /** Called when just one was added. */
  onOpen: (id: string) => void;
}

/** A name is all that a schedule or a workout needs. */
export function AddActivity({ toEdit, onOpen, ...field }: Props) {
  const { t } = useTexts();
  const write = useWrite();

  async function add(activities: string[]) {
    const edits = activities.map((activity) => toEdit(v7(), activity));
    const isStored = await write(edits);
    if (isStored && edits[0] && edits.length === 1) onOpen(edits[0].id);
    return isStored;
  }

  return <QuickAdd isMain emptyMessage={t("exercise.activityRequired")} onAdd={add} {...field} />;
}
