import { useMemo, useState } from "react";
import {
  countOf,
  type ImportPlan,
  type PlannedItem,
  STATUSES,
  type Status,
} from "#core/imports/plan-import.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useMember } from "#web/store/member.tsx";
import { Badge } from "#web/ui/badge.tsx";
import { Button } from "#web/ui/button.tsx";
import { FilterChips } from "#web/ui/filter-chips.tsx";
import { Notice } from "#web/ui/notice.tsx";
import type { ImportFlow } from "./import-flow.ts";
import { PagedList } from "./paged-list.tsx";
import { SkippedList } from "./skipped-list.tsx";

const TONES = {
  new: "good",
  changed: "warm",
  removed: "warm",
  same: "plain",
  trashed: "plain",
} as const;

function ItemRow({ item: { title, excerpt, date, time, status } }: { item: PlannedItem }) {
  const { t, format } = useTexts();
  const { clock } = useMember().settings;
  const when = [
    date && format.date(date, { year: true, width: "short" }),
    time && format.time(time.slice(0, 5), clock),
  ];
  return (
    <>
      <p className="truncate font-semibold">{title.trim() || excerpt || t("common.untitled")}</p>
      <div className="flex flex-wrap items-center justify-between gap-x-3">
        <p className="text-sm text-soft">{when.filter(Boolean).join(" · ")}</p>
        <Badge tone={TONES[status]}>{t(`imports.status.${status}`)}</Badge>
      </div>
    </>
  );
}

interface Props {
  flow: ImportFlow;
  name: string;
  plan: ImportPlan;
}

export function ImportPreview({ flow, name, plan }: Props) {
  const { t } = useTexts();
  const [only, setOnly] = useState<Status>();
  const items = useMemo(
    () => plan.items.filter(({ status }) => !only || status === only),
    [plan, only],
  );
  const { hasChanges } = plan;
  const nothing = plan.items.length > 0 ? "imports.nothingNew" : "imports.nothingIn";

  return (
    <>
      <div role="status">
        <p className="font-semibold wrap-anywhere">{name}</p>
        <p className="text-soft">{t(hasChanges ? "imports.previewHelp" : nothing)}</p>
      </div>
      {plan.files.size > 0 && (
        <p className="text-soft">{t("imports.filesToStore", { count: plan.files.size })}</p>
      )}
      {plan.mayBeCutAt && (
        <Notice tone="warm">
          {[plan.mayBeCutAt.file, t("imports.mayBeCut", { number: plan.mayBeCutAt.number })]
            .filter(Boolean)
            .join(": ")}
        </Notice>
      )}
      <FilterChips
        label={t("imports.counts")}
        options={STATUSES.filter((status) => countOf(plan, status) > 0)}
        labelOf={(status) => t(`imports.status.${status}`)}
        countOf={(status) => countOf(plan, status)}
        value={only}
        onChange={setOnly}
      />
      <div className="flex flex-col gap-2 sm:flex-row">
        {hasChanges && (
          <Button look="primary" onClick={() => flow.write()}>
            {t("imports.start")}
          </Button>
        )}
        <Button onClick={() => flow.close()}>
          {t(hasChanges ? "common.cancel" : "common.close")}
        </Button>
      </div>
      <SkippedList skipped={plan.skipped} />
      {items.length > 0 && (
        <div className="border-t pt-3">
          <h3 className="font-sans font-semibold text-soft">{t("imports.inFile")}</h3>
          <PagedList key={only} label={t("imports.inFile")} rows={items}>
            {(item) => <ItemRow item={item} />}
          </PagedList>
        </div>
      )}
    </>
  );
}
