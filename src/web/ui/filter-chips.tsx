import { useTexts } from "#web/i18n/texts.ts";
import { Chip } from "./chip.tsx";

interface Props<Value> {
  label: string;
  options: readonly Value[];
  labelOf: (value: Value) => string;
  countOf: (value: Value) => number;
  value: Value | undefined;
  onChange: (value: Value | undefined) => void;
}

/** One or none is on. */
export function FilterChips<Value extends string>(props: Props<Value>) {
  const { format } = useTexts();
  return (
    <fieldset aria-label={props.label} className="flex min-w-0 flex-wrap gap-x-2">
      {props.options.map((option) => (
        <Chip
          key={option}
          pressed={option === props.value}
          onClick={() => props.onChange(option === props.value ? undefined : option)}
        >
          {props.labelOf(option)}{" "}
          <span className="font-semibold">{format.number(props.countOf(option))}</span>
        </Chip>
      ))}
    </fieldset>
  );
}
