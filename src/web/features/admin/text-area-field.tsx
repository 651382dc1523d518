import { GROWING_FIELD, Labelled } from "#web/ui/record-fields.tsx";

interface Props {
  label: string;
  maxLength: number;
  value: string;
  onChange: (value: string) => void;
}

export function TextAreaField({ label, onChange, ...rest }: Props) {
  return (
    <Labelled label={label}>
      {(id) => (
        <textarea
          id={id}
          className={`${GROWING_FIELD} min-h-24`}
          onChange={({ target }) => onChange(target.value)}
          {...rest}
        />
      )}
    </Labelled>
  );
}
