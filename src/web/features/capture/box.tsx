import { CornerDownLeft } from "lucide-react";
import { type ComponentType, type KeyboardEvent, useEffect, useRef, useState } from "react";
import type { RoutePath } from "#core/access/routes.ts";
import { loadScreenTexts, useTexts } from "#web/i18n/texts.ts";
import { Button } from "#web/ui/button.tsx";
import { Dialog } from "#web/ui/dialog.tsx";
import { CONTROL } from "#web/ui/fields.tsx";
import { Notice } from "#web/ui/notice.tsx";
import type { BoxBodyProps } from "./box-body.tsx";

interface Props {
  text: string;
  startsAs: string;
  pages: RoutePath[];
  onType: (text: string) => void;
  onClose: () => void;
}

/** The arrow keys lead from the field's end through the results, and back. */
function step(event: KeyboardEvent<HTMLElement>): void {
  const { key, target, currentTarget } = event;
  const by = { ArrowDown: 1, ArrowUp: -1 }[key];
  const stops = [...currentTarget.querySelectorAll<HTMLElement>("[data-step]")];
  const index = target instanceof HTMLElement ? stops.indexOf(target) : -1;
  const isInText =
    target instanceof HTMLTextAreaElement && target.selectionEnd < target.value.length;
  const next = by && index !== -1 && !isInText && stops[index + by];
  if (!next) return;
  event.preventDefault();
  next.focus();
}

/** The field is here at once, so no key is lost while the rest loads. */
export function Box({ text, onType, onClose, ...rest }: Props) {
  const { t } = useTexts();
  const field = useRef<HTMLTextAreaElement>(null);
  const [loaded, setLoaded] = useState<{ BoxBody?: ComponentType<BoxBodyProps> }>();
  const [isSubmitted, setSubmitted] = useState(false);
  const submit = () => setSubmitted(text.trim() !== "");
  useEffect(() => {
    // What was left the last time is replaced by typing, or kept with an arrow key.
    field.current?.select();
    Promise.all([import("./box-body.tsx"), loadScreenTexts()]).then(
      ([body]) => setLoaded(body),
      () => setLoaded({}),
    );
  }, []);

  function finish(): void {
    onType("");
    onClose();
  }

  return (
    <Dialog atTop title={t("shell.addOrFind")} onClose={onClose}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only moves the focus among what is inside */}
      <div className="space-y-3" onKeyDown={step}>
        <div className="flex items-start gap-2">
          <textarea
            ref={field}
            data-first-focus
            data-step
            rows={1}
            enterKeyHint="done"
            aria-label={t("shell.addOrFind")}
            value={text}
            readOnly={isSubmitted && Boolean(loaded?.BoxBody)}
            onChange={({ target }) => {
              setSubmitted(false);
              onType(target.value);
            }}
            onKeyDown={(event) => {
              if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
              event.preventDefault();
              submit();
            }}
            className={`${CONTROL} field-sizing-content max-h-36 flex-1 resize-none py-[9px]`}
          />
          <Button look="primary" icon={CornerDownLeft} className="max-sm:px-3" onClick={submit}>
            <span className="max-sm:sr-only">{t("common.add")}</span>
          </Button>
        </div>
        {loaded?.BoxBody && (
          <loaded.BoxBody
            {...rest}
            text={text}
            isSubmitted={isSubmitted}
            onSettled={(isStored) => (isStored ? finish() : setSubmitted(false))}
            onLeave={finish}
          />
        )}
        {loaded && !loaded.BoxBody && <Notice tone="error">{t("shell.loadFailedHelp")}</Notice>}
      </div>
    </Dialog>
  );
}
