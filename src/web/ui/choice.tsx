import { useId } from "react";

interface Props<Value extends string> {
  label: string;
  options: readonly Value[];
  labelOf: (value: Value) => string;
  value: Value;
  onChange: (value: Value) => void;
}

/** A few options side by side, of which one is chosen. */
export function Choice<Value extends string>(props: Props<Value>) {
  const name = useId();
  return (
    <div
      role="radiogroup"
      aria-label={props.label}
      className="flex flex-wrap rounded-control border border-edge/50 bg-card"
    >
      {props.options.map((option) => (
        <label
          key={option}
          className="relative flex min-h-11 flex-auto items-center justify-center rounded-control px-1.5 text-sm font-semibold whitespace-nowrap text-soft outline-accent has-checked:bg-tint has-checked:text-accent has-checked:ring-1 has-focus-visible:outline-2 has-focus-visible:outline-offset-2 max-[359px]:text-[0.8125rem] sm:px-4"
        >
          <input
            type="radio"
            name={name}
            checked={option === props.value}
            onChange={() => props.onChange(option)}
            className="absolute inset-0 size-full cursor-pointer opacity-0"
          />
          {props.labelOf(option)}
        </label>
      ))}
    </div>
  );
}
