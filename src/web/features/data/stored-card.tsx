import { ChevronRight } from "lucide-react";
import { useState } from "react";
import { AREAS, type Area } from "#core/areas/areas.ts";
import type { AreaUsage } from "#core/areas/usage.ts";
import { LIMITS } from "#core/records/limits.ts";
import { describeSize } from "#web/i18n/describe-size.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useObservable } from "#web/store/observable.ts";
import { useProgress } from "#web/store/use-progress.ts";
import { Card } from "#web/ui/card.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { AreaDialog } from "./area-dialog.tsx";
import { AreaFlow } from "./area-flow.ts";
import { AreaProgress } from "./area-progress.tsx";
import { perAccount } from "./per-account.ts";
import { useUsage } from "./use-usage.ts";

const useAreaFlow = perAccount((account) => new AreaFlow(account));

export function StoredCard() {
  const { t, format } = useTexts();
  const [stored, flow] = [useUsage(), useAreaFlow()];
  useObservable(flow.state);
  const isFetching = (useProgress() ?? 1) < 1;
  const [chosen, setChosen] = useState<Area>();

  const usageIn = (area: Area | undefined) => stored?.areas.find((each) => each.area === area);
  function summaryOf(usage: AreaUsage | undefined): string {
    if (!usage) return t("stored.counting");
    if (usage.items === 0) return t("stored.empty");
    return `${t("stored.items", { count: usage.items })} · ${describeSize(usage.bytes, format)}`;
  }
  const open = usageIn(chosen);
  const size = (bytes: number | undefined) =>
    bytes === undefined ? "–" : describeSize(bytes, format);
  const room = size(LIMITS.fileBytesPerAccount);
  const totals = [
    ["inTrash", size(stored?.trashBytes)],
    ["other", size(stored?.otherBytes)],
    ["files", t("stored.ofRoom", { used: size(stored?.fileBytes), room })],
    ["device", size(stored?.deviceBytes)],
  ] as const;

  return (
    <Card title={t("stored.title")}>
      {isFetching && <Notice tone="warm">{t("stored.stillFetching")}</Notice>}
      <AreaProgress flow={flow} />
      <ul className="grid gap-x-8 sm:grid-cols-2">
        {AREAS.map((area) => (
          <li key={area} className="border-b">
            <button
              type="button"
              aria-haspopup="dialog"
              aria-disabled={flow.isBusy}
              onClick={() => flow.isBusy || setChosen(area)}
              className="group flex w-full items-center gap-2 rounded-control py-2 text-left"
            >
              <span className="min-w-0 flex-1">
                <span className="block font-semibold group-hover:text-accent">
                  {t(`stored.areas.${area}`)}
                </span>{" "}
                <span className="block text-sm text-soft">{summaryOf(usageIn(area))}</span>
              </span>
              <ChevronRight size={18} className="text-soft" />
            </button>
          </li>
        ))}
      </ul>
      <dl className="mt-3 space-y-1 text-sm text-soft">
        {totals.map(([name, figure]) => (
          <div key={name} className="flex justify-between gap-3">
            <dt>{t(`stored.${name}`)}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      {open && (
        <AreaDialog
          usage={open}
          summary={summaryOf(open)}
          isFetching={isFetching}
          onClose={() => setChosen(undefined)}
          onChoose={(action) => {
            setChosen(undefined);
            void flow.run({ area: open.area, action });
          }}
        />
      )}
    </Card>
  );
}
