import { type ReactNode, type SubmitEvent, useState } from "react";
import { useTexts } from "#web/i18n/texts.ts";
import { Button, type Look } from "#web/ui/button.tsx";
import { Dialog, DialogActions } from "#web/ui/dialog.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { useCall } from "#web/ui/use-form.ts";
import { type Action, failing, perform } from "./use-action.ts";

interface Props extends Action {
  title: string;
  /** The button's text, if it is not the title. */
  confirm?: string;
  /** For where "Cancel" could be taken for the action. */
  dismiss?: string;
  busy?: string;
  look?: Look;
  isDisabled?: boolean;
  /** What is wrong with the form. It shows once sending has been tried. */
  problem?: string | false;
  onClose: () => void;
  children: ReactNode;
}

/** A form or a question, which stays open with what was typed if the server refuses. */
export function ActionDialog({
  title,
  confirm = title,
  dismiss,
  busy,
  look = "primary",
  isDisabled,
  problem,
  onClose,
  children,
  ...action
}: Props) {
  const { t } = useTexts();
  const { run, isBusy, failure } = useCall(failing(action.failed));
  const [wasTried, setTried] = useState(false);
  const complaint = (wasTried && problem) || failure;

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    setTried(true);
    if (!problem) void run(() => perform(action).then(onClose));
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <form noValidate onSubmit={submit} className="space-y-4 wrap-anywhere sm:**:scroll-mb-36">
        {children}
        {/* In view under a form that is taller than the window. */}
        <div className="bottom-0 space-y-4 bg-card sm:sticky sm:-mx-1 sm:-my-3 sm:px-1 sm:py-3">
          {complaint && <Notice tone="error">{complaint}</Notice>}
          <DialogActions>
            <Button onClick={onClose}>{dismiss ?? t("common.cancel")}</Button>
            <Button type="submit" look={look} disabled={isDisabled} aria-disabled={isBusy}>
              {isBusy ? (busy ?? t("common.working")) : confirm}
            </Button>
          </DialogActions>
        </div>
      </form>
    </Dialog>
  );
}
