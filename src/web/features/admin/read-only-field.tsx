import { CONTROL, TextField } from "#web/ui/fields.tsx";

export function ReadOnlyField(field: { label: string; value: string }) {
  return (
    <TextField
      {...field}
      readOnly
      className={`${CONTROL} text-ellipsis read-only:border-line read-only:bg-page`}
    />
  );
}
