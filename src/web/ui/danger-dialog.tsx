import { useTexts } from "#web/i18n/texts.ts";
import { Button } from "./button.tsx";
import { Dialog, DialogActions } from "./dialog.tsx";

interface Props {
  question: string;
  effect: string;
  action: string;
  onConfirm: () => void;
  onClose: () => void;
}

/** Asks before something that cannot be undone. The focus starts on Cancel. */
export function DangerDialog({ question, effect, action, onConfirm, onClose }: Props) {
  const { t } = useTexts();
  return (
    <Dialog title={question} onClose={onClose}>
      <p>{effect}</p>
      <DialogActions>
        <Button data-first-focus onClick={onClose}>
          {t("common.cancel")}
        </Button>
        <Button look="danger" onClick={() => onConfirm()}>
          {action}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
