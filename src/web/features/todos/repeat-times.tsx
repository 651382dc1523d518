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
  // The other times are kept out of sight, and come back if it is made essential again.
  const count = allowsSeveral ? Math.max(times.length, 1) : 1;
  const places = Array.from({ length: count }, (_, index) => index);

  function setTime(place: number, time: string | undefined) {
    if (time) onChange((stored) => stored.toSpliced(place, 1, time));
    else onChange((stored) => (allowsSeveral ? stored.toSpliced(place, 1) : []));
  }
  return (
    <div>
      <p className={FIELD_LABEL}>{t("common.time")}</p>
      <div className="space-y-2">
        {places.map((place) => (
          <TimeField
            key={place}
            label={`${t("common.time")} ${place + 1}`}
            value={times[place]}
            onChange={(time) => setTime(place, time)}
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
