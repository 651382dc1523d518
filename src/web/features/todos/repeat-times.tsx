import { Plus } from "lucide-react";
import { MAX_TIMES, nextTime } from "#core/todos/repeat.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { Button } from "#web/ui/button.tsx";
import { FIELD_LABEL } from "#web/ui/record-fields.tsx";
import { TimeField } from "#web/ui/time-field.tsx";

interface Props {
  times: readonly string[];
  allowsSeveral: boolean;
  onChange: (decide: (times: readonly string[]) => string[]) => void;
}

export function RepeatTimes({ times, allowsSeveral, onChange }: Props) {
  const { t } = useTexts();
  const places = Array.from({ length: Math.max(times.length, 1) }, (_, index) => index);
  return (
    <div>
      <p className={FIELD_LABEL}>{t("common.time")}</p>
      <div className="space-y-2">
        {places.map((place) => (
          <TimeField
            key={place}
            label={`${t("common.time")} ${place + 1}`}
            value={times[place]}
            onChange={(time) =>
              onChange((stored) => stored.toSpliced(place, 1, ...(time ? [time] : [])))
            }
          />
        ))}
      </div>
      {allowsSeveral && times.length > 0 && times.length < MAX_TIMES && (
        <Button
          look="quiet"
          icon={Plus}
          className="mt-1 -ml-3"
          onClick={() => onChange((stored) => [...stored, nextTime(stored)])}
        >
          {t("repeat.anotherTime")}
        </Button>
      )}
    </div>
  );
}
