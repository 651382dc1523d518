import { Check, Plus } from "lucide-react";
import { lastDays, type Section, sectionsText } from "#core/looking-back/address.ts";
import type { DayRange } from "#core/time/calendar.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useMember } from "#web/store/member.tsx";
import { Card } from "#web/ui/card.tsx";
import { Chip, ChipGroup } from "#web/ui/chip.tsx";
import { DayField } from "#web/ui/day-field.tsx";
import { useShow } from "#web/ui/use-show.ts";

const USUAL_PERIODS = [7, 30, 90];

interface Props {
  range: DayRange;
  offered: Section[];
  picked: Section[];
}

export function SummaryChoices({ range, offered, picked }: Props) {
  const { t } = useTexts();
  const { today } = useMember();
  const show = useShow("/journal");
  const toggle = (section: Section) =>
    show({
      sections: sectionsText(
        offered.filter((each) => picked.includes(each) !== (each === section)),
      ),
    });

  return (
    <Card className="space-y-3 print:hidden">
      <p className="text-soft">{t("summary.help")}</p>
      <ChipGroup label={t("history.period")}>
        {USUAL_PERIODS.map((count) => {
          const { from, to } = lastDays(count, today);
          return (
            <Chip
              key={count}
              pressed={from === range.from && to === range.to}
              onClick={() => show({ from, to })}
            >
              {t("days.count", { count })}
            </Chip>
          );
        })}
      </ChipGroup>
      <div className="grid gap-3 sm:grid-cols-2">
        {(["from", "to"] as const).map((end) => (
          <DayField
            key={end}
            label={t(`summary.${end}`)}
            value={range[end]}
            last={today}
            onChange={(day) => show({ ...range, [end]: day })}
          />
        ))}
      </div>
      <ChipGroup label={t("summary.include")}>
        {offered.map((section) => (
          <Chip
            key={section}
            pressed={picked.includes(section)}
            icon={picked.includes(section) ? Check : Plus}
            onClick={() => toggle(section)}
          >
            {t(`lookingBack.sections.${section}`)}
          </Chip>
        ))}
      </ChipGroup>
    </Card>
  );
}
