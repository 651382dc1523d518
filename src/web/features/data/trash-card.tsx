import { Trash2, Undo2 } from "lucide-react";
import { useId, useState } from "react";
import { v7 } from "uuid";
import { restoreOrphan } from "#core/orphans.ts";
import { restore } from "#core/records/edits.ts";
import { TRASH_DAYS } from "#core/records/limits.ts";
import { type RecordSummary, trashedAt } from "#core/records/record.ts";
import { erase } from "#core/records/whole-edits.ts";
import { DAY_MS } from "#core/time/durations.ts";
import { nowAt } from "#core/time/now.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useMember } from "#web/store/member.tsx";
import { useObservable } from "#web/store/observable.ts";
import type { Placed } from "#web/store/read.ts";
import { readTrash, withDescendants } from "#web/store/trash.ts";
import { useLive } from "#web/store/use-live.ts";
import { useWrite } from "#web/store/use-write.ts";
import { Button, IconButton } from "#web/ui/button.tsx";
import { Card } from "#web/ui/card.tsx";
import { DangerDialog } from "#web/ui/danger-dialog.tsx";
import { ProgressBar } from "#web/ui/progress-bar.tsx";
import { useRecordName } from "#web/ui/use-record-name.ts";

const PAGE_SIZE = 50;
const ERASE_BATCH = 500;

function daysLeft(record: RecordSummary): number | undefined {
  const since = trashedAt(record);
  if (!since) return undefined;
  const days = TRASH_DAYS - Math.floor((Date.now() - Date.parse(since)) / DAY_MS);
  return Math.min(Math.max(days, 1), TRASH_DAYS);
}

function TrashItem({
  item: { record, placement },
  onErase,
}: {
  item: Placed;
  onErase: () => void;
}) {
  const { t } = useTexts();
  const write = useWrite();
  const titleId = useId();
  const { settings } = useMember();
  const { title, details } = useRecordName()(record);
  const count = daysLeft(record);

  function bringBack() {
    const edits =
      placement === "orphan"
        ? restoreOrphan(record, v7(), nowAt(Date.now(), settings))
        : [restore(record)];
    void write(edits, { text: t("data.restored") });
  }

  return (
    <li className="flex items-center gap-1 py-2">
      <div className="min-w-0 flex-1">
        <p id={titleId} className="truncate font-semibold">
          {title}
        </p>
        <p className="text-sm text-soft">
          {[...details, count && t("data.daysLeft", { count })].filter(Boolean).join(" · ")}
        </p>
      </div>
      <Button look="quiet" icon={Undo2} aria-describedby={titleId} onClick={bringBack}>
        <span className="max-sm:sr-only">{t("data.restore")}</span>
      </Button>
      <IconButton
        icon={Trash2}
        label={t("data.erase")}
        aria-describedby={titleId}
        onClick={onErase}
      />
    </li>
  );
}

export function TrashCard() {
  const { t, format } = useTexts();
  const { account } = useMember();
  const { db } = account;
  const write = useWrite();
  // The share that is done of a long erasure.
  const [erased, setErased] = useState<number>();
  const isErasing = erased !== undefined;
  // Reading the trash anew would slow each batch of an erasure, an import or a clearing.
  const isBusy = useObservable(account.bulkRuns) > 0;
  const read = useLive(async () => (isBusy ? undefined : readTrash(db)), [db, isBusy]);
  const [items, setItems] = useState(read);
  if (read && read !== items) setItems(read);
  const [shown, setShown] = useState(PAGE_SIZE);
  const [doomed, setDoomed] = useState<Placed[]>();
  if (isErasing) {
    return (
      <Card title={t("data.trash")}>
        <ProgressBar value={erased} max={1} caption={format.percent(erased)} />
      </Card>
    );
  }
  if (!items) return null;

  async function eraseForGood(chosen: Placed[]) {
    setDoomed(undefined);
    if (chosen.length > ERASE_BATCH) setErased(0);
    // Another device may have restored one while the question was on the screen.
    const stillThere = new Set((await readTrash(db)).map(({ record }) => record.id));
    const records = chosen.map(({ record }) => record).filter(({ id }) => stillThere.has(id));
    const edits = (await withDescendants(db, records)).map(erase);
    await account.inBulk(async () => {
      for (let end = ERASE_BATCH; ; end += ERASE_BATCH) {
        const isLast = end >= edits.length;
        const batch = edits.slice(end - ERASE_BATCH, end);
        const isStored = await write(batch, isLast ? { text: t("data.erased") } : undefined);
        if (isLast || !isStored) return;
        setErased(end / edits.length);
      }
    });
  }

  const emptyAll = items.length > 0 && (
    <Button look="quiet" className="-mx-3" onClick={() => setDoomed(items)}>
      {t("data.emptyTrash")}
    </Button>
  );
  return (
    <Card title={t("data.trash")} aside={emptyAll}>
      <p className="text-soft">
        {items.length === 0 && t("data.trashIsEmpty")} {t("data.trashHelp", { days: TRASH_DAYS })}
      </p>
      <ul className="divide-y not-empty:mt-2">
        {items.slice(0, shown).map((item) => (
          <TrashItem key={item.record.id} item={item} onErase={() => setDoomed([item])} />
        ))}
      </ul>
      {items.length > shown && (
        <Button onClick={() => setShown(shown + PAGE_SIZE)}>{t("common.showMore")}</Button>
      )}
      {doomed && (
        <DangerDialog
          question={t("data.eraseTitle", { count: doomed.length })}
          effect={t("data.eraseHelp")}
          action={t("data.erase")}
          onConfirm={() => eraseForGood(doomed).finally(() => setErased(undefined))}
          onClose={() => setDoomed(undefined)}
        />
      )}
    </Card>
  );
}
