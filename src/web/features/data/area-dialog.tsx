import { Trash2, Undo2 } from "lucide-react";
import type { AreaUsage } from "#core/areas/usage.ts";
import { TRASH_DAYS } from "#core/records/limits.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useObservable } from "#web/store/observable.ts";
import { session, standingOf } from "#web/store/session.ts";
import { Button } from "#web/ui/button.tsx";
import { Dialog } from "#web/ui/dialog.tsx";
import { Notice } from "#web/ui/notice.tsx";
import type { AreaJob } from "./area-flow.ts";

interface Props {
  usage: AreaUsage;
  summary: string;
  /** Clearing now would leave what has not arrived yet. */
  isFetching: boolean;
  onChoose: (action: AreaJob["action"]) => void;
  onClose: () => void;
}

export function AreaDialog({ usage, summary, isFetching, onChoose, onClose }: Props) {
  const { t } = useTexts();
  const { area, tops, trashed } = usage;
  const hasPremium = standingOf(useObservable(session), Date.now())?.premium;
  const canClear = !isFetching && tops.length > 0;
  const canRestore = !isFetching && trashed.length > 0;
  return (
    <Dialog title={t(`stored.areas.${area}`)} onClose={onClose}>
      <div>
        <p className="font-semibold">{summary}</p>
        <p>{t(`stored.holds.${area}`)}</p>
      </div>
      {canClear && <p className="text-soft">{t("stored.clearHelp", { days: TRASH_DAYS })}</p>}
      {isFetching && <Notice tone="warm">{t("stored.stillFetching")}</Notice>}
      {!hasPremium && (canClear || canRestore) && <Notice tone="warm">{t("stored.lapsed")}</Notice>}
      <div className="flex flex-col gap-2 empty:hidden">
        {canRestore && (
          <Button icon={Undo2} onClick={() => onChoose("restore")}>
            {t("stored.restore", { count: trashed.length })}
          </Button>
        )}
        {canClear && (
          <Button look="danger" icon={Trash2} onClick={() => onChoose("clear")}>
            {t("stored.clear")}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
