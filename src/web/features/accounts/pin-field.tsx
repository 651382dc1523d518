import type { ComponentProps } from "react";
import { TextField } from "#web/ui/fields.tsx";

/** Marked as a one-time code, or the browser would offer to save it as the account's password. */
export function PinField(props: ComponentProps<typeof TextField>) {
  return <TextField type="password" inputMode="numeric" autoComplete="one-time-code" {...props} />;
}
