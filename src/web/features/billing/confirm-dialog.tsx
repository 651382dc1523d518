import type { ReactNode } from "react";
import { Dialog } from "#web/ui/dialog.tsx";
import { Submit } from "#web/ui/submit.tsx";
import { useBillingCall } from "./calls.ts";

interface Props {
  title: string;
  /** The button's text. Without one there is nothing to confirm yet. */
  action: string | undefined;
  run: () => Promise<void>;
  onClose: () => void;
  children: ReactNode;
}

/** For what charges money or cannot be undone. */
export function ConfirmDialog({ title, action, run, onClose, children }: Props) {
  const call = useBillingCall();
  return (
    <Dialog title={title} onClose={onClose}>
      {children}
      {action && (
        <Submit of={call} type="button" onClick={() => call.run(() => run().then(onClose))}>
          {action}
        </Submit>
      )}
    </Dialog>
  );
}
