import { clsx } from "clsx";
import { type ReactNode, useId, useState } from "react";
import { useTexts } from "#web/i18n/texts.ts";
import { CONTROL, Select, TextField } from "./fields.tsx";
import { ShortTextArea } from "./short-text-area.tsx";

export const FIELD_LABEL = "mb-1 block text-sm font-semibold";
export const GROWING_FIELD = clsx(CONTROL, "block field-sizing-content resize-none py-[9px]");
export const FIELD_GRID = "grid gap-3 sm:grid-cols-2 sm:gap-4";

export function Labelled({
  label,
  children,
}: {
  label: string;
  children: (id: string) => ReactNode;
}) {
  const id = useId();
  return (
    <div className="min-w-0">
      <label htmlFor={id} className={FIELD_LABEL}>
        {label}
      </label>
      {children(id)}
    </div>
  );
}

interface LineProps {
  label: string;
  placeholder?: string;
  value: string | undefined;
  /** Null when it is emptied, which clears a record's field. */
  onType: (text: string | null) => void;
}

export function LineField({ label, placeholder, value = "", onType }: LineProps) {
  return (
    <Labelled label={label}>
      {(id) => (
        <ShortTextArea
          id={id}
          placeholder={placeholder}
          stored={value}
          onType={(text) => onType(text || null)}
          onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
          className={GROWING_FIELD}
        />
      )}
    </Labelled>
  );
}

interface SelectProps<Value> {
  label: string;
  options: readonly Value[];
  labelOf: (value: Value) => string;
  value: Value;
  onChange: (value: Value) => void;
}

export function SelectField<Value extends string | number>(props: SelectProps<Value>) {
  const { label, options, labelOf, value, onChange } = props;
  // A value from another version or an import has to show as it is.
  const shown = options.includes(value) ? options : [...options, value];
  return (
    <Labelled label={label}>
      {(id) => (
        <Select
          id={id}
          value={value}
          onChange={({ target }) => onChange(shown[target.selectedIndex] ?? value)}
        >
          {shown.map((option) => (
            <option key={option} value={option}>
              {labelOf(option)}
            </option>
          ))}
        </Select>
      )}
    </Labelled>
  );
}

interface NumberProps {
  label: string;
  value: number | undefined;
  min?: number;
  max: number;
  onChange: (value: number) => void;
  /** Without it the field may not be left empty. */
  onClear?: () => void;
}

/** A whole number, stored as it is typed. What is not one is named, and the stored number stays. */
export function NumberField({ label, value, min = 1, max, onChange, onClear }: NumberProps) {
  const { t } = useTexts();
  const [typed, setTyped] = useState<string>();
  // On the way to "1:30", "1" is a number, and must not be what stays.
  const [before, setBefore] = useState(value);
  const isValid = (text: string) => /^\s*\d+\s*$/.test(text) && +text >= min && +text <= max;
  const isWrong = typed !== undefined && typed.trim() !== "" && !isValid(typed);

  return (
    <TextField
      label={label}
      inputMode="numeric"
      autoComplete="off"
      value={typed ?? value ?? ""}
      error={isWrong ? t("common.wholeNumber", { min, max }) : undefined}
      onChange={({ target }) => {
        setTyped(target.value);
        if (isValid(target.value)) onChange(Number(target.value));
        else if (onClear && (target.value.trim() === "" || before === undefined)) onClear();
        else if (before !== undefined) onChange(before);
      }}
      onFocus={() => !isWrong && setBefore(value)}
      onBlur={() => !isWrong && setTyped(undefined)}
    />
  );
}
