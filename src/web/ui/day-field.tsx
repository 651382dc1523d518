import { clsx } from "clsx";
import { CalendarDays } from "lucide-react";
import { useState } from "react";
import type { Day } from "#core/time/day.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useTimeWords } from "#web/i18n/time-words.ts";
import { useMember } from "#web/store/member.tsx";
import { Button } from "./button.tsx";
import { DatePicker } from "./date-picker.tsx";
import { Dialog, DialogActions } from "./dialog.tsx";
import { CONTROL } from "./fields.tsx";
import { Labelled } from "./record-fields.tsx";

interface Props {
  label: string;
  value: Day | undefined;
  chosen?: readonly Day[];
  last?: Day;
  onChange: (day: Day) => void;
  /** Without it the day cannot be taken away. */
  onClear?: () => void;
}

export function DayDialog({
  label,
  value,
  chosen,
  last,
  onChange,
  onClear,
  onClose,
}: Props & { onClose: () => void }) {
  const { t } = useTexts();
  const { today, settings } = useMember();
  return (
    <Dialog title={label} onClose={onClose}>
      <DatePicker
        value={value}
        chosen={chosen}
        last={last}
        today={today}
        weekStart={settings.weekStart}
        onChange={(day) => {
          onChange(day);
          onClose();
        }}
      />
      {value && onClear && (
        <DialogActions>
          <Button
            onClick={() => {
              onClear();
              onClose();
            }}
          >
            {t("days.clear")}
          </Button>
        </DialogActions>
      )}
    </Dialog>
  );
}

export function DayField(props: Props) {
  const { t } = useTexts();
  const words = useTimeWords();
  const [isOpen, setOpen] = useState(false);
  const { label, value } = props;
  return (
    <Labelled label={label}>
      {(id) => (
        <>
          <button
            id={id}
            type="button"
            aria-haspopup="dialog"
            aria-describedby={`${id}-value`}
            onClick={() => setOpen(true)}
            className={clsx(CONTROL, "flex items-center gap-2 text-left", !value && "text-soft")}
          >
            <CalendarDays size={18} className="text-soft" />
            <span id={`${id}-value`}>{value ? words.day(value) : t("days.none")}</span>
          </button>
          {isOpen && <DayDialog {...props} onClose={() => setOpen(false)} />}
        </>
      )}
    </Labelled>
  );
}
