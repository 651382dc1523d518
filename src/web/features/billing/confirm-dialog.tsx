import type { ReactNode } from "react";
import { useTexts } from "#web/i18n/texts.ts";
import { Button } from "#web/ui/button.tsx";
import { Dialog } from "#web/ui/dialog.tsx";
import { Submit } from "#web/ui/submit.tsx";
import { useBillingCall } from "./calls.ts";

interface Props {
  title: string;
  /** The button's text. Without one there is nothing to confirm yet. */
  action: string | undefined;
  /** It ends a purchase for good. */
  isFinal?: boolean;
  run: () => Promise<void>;
  onClose: () => void;
  children: ReactNode;
}

/** For what charges money or cannot be undone. */
export function ConfirmDialog({ title, action, isFinal, run, onClose, children }: Props) {
  const { t } = useTexts();
  const call = useBillingCall();
  return (
    <Dialog title={title} onClose={onClose}>
      {children}
      <div className="space-y-2">
        {action && (
          <Submit
            of={call}
            type="button"
            look={isFinal ? "danger" : "primary"}
            onClick={() => call.run(() => run().then(onClose))}
          >
            {action}
          </Submit>
        )}
        {/* Not "Cancel", which here could be taken for the action. */}
        <Button data-first-focus className="w-full" onClick={onClose}>
          {t("common.back")}
        </Button>
      </div>
    </Dialog>
  );
}
