import { clsx } from "clsx";
import { Plus } from "lucide-react";
import { type ReactNode, useId, useRef, useState } from "react";
import { useTexts } from "#web/i18n/texts.ts";
import { useTyped } from "#web/store/use-typed.ts";
import { Button } from "./button.tsx";
import { CONTROL } from "./fields.tsx";

/** At three bytes a character, a title stays within one field's 64 KB. */
export const MAX_SHORT_TEXT = 20_000;
export const MAX_LINES = 200;

interface Props {
  label: string;
  /** Tells this field's unfinished text from that of others. */
  place: string;
  /** Whether it is the screen's main action. */
  isMain?: boolean;
  /** Said when nothing is typed. */
  emptyMessage?: string;
  /** Says what is wrong with these lines, which then stay in the field. */
  check?: (titles: string[]) => string | undefined;
  /** Shown under the field. `add` takes the text to add in place of what is typed. */
  suggest?: (text: string, add: (text: string) => void) => ReactNode;
  /** Gets one title for each line, and tells whether they were stored. */
  onAdd: (titles: string[]) => Promise<boolean>;
}

/** A title is all that anything needs. Enter adds it and leaves the field ready for the next. */
export function QuickAdd({ label, place, isMain, emptyMessage, check, suggest, onAdd }: Props) {
  const { t } = useTexts();
  const [text, setText] = useTyped(place);
  const [error, setError] = useState<string>();
  const field = useRef<HTMLTextAreaElement>(null);
  const errorId = useId();

  function addTyped() {
    field.current?.focus();
    void add(text);
  }

  function addSuggested(suggested: string) {
    // On a phone the focus would bring up a keyboard that nobody was using.
    if (text) field.current?.focus();
    void add(suggested);
  }

  async function add(wanted: string) {
    const titles = wanted.split("\n").flatMap((line) => line.trim() || []);
    if (titles.length === 0) return setError(emptyMessage ?? t("common.required"));
    if (titles.length > MAX_LINES) return setError(t("common.tooManyLines", { max: MAX_LINES }));
    if (titles.some((title) => title.length > MAX_SHORT_TEXT)) {
      return setError(t("common.tooLong", { max: MAX_SHORT_TEXT }));
    }
    const problem = check?.(titles);
    setError(problem);
    if (problem) return;
    // Emptied first, because the member may already be typing the next one.
    setText("");
    if (!(await onAdd(titles))) setText([text, field.current?.value].filter(Boolean).join("\n"));
  }

  return (
    <div>
      <div className="flex items-start gap-2">
        <textarea
          ref={field}
          rows={1}
          enterKeyHint="enter"
          aria-label={label}
          aria-invalid={error !== undefined}
          aria-describedby={error && errorId}
          placeholder={label}
          value={text}
          onChange={({ target }) => {
            setError(undefined);
            setText(target.value);
          }}
          onKeyDown={(event) => {
            if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
            event.preventDefault();
            addTyped();
          }}
          className={clsx(CONTROL, "field-sizing-content max-h-48 flex-1 resize-none py-[9px]")}
        />
        <Button
          look={isMain ? "primary" : "secondary"}
          icon={Plus}
          className="max-sm:px-3"
          onClick={addTyped}
        >
          <span className="max-sm:sr-only">{t("common.add")}</span>
        </Button>
      </div>
      {error && (
        <p id={errorId} role="alert" className="mt-1 text-sm text-danger">
          {error}
        </p>
      )}
      {suggest?.(text, addSuggested)}
    </div>
  );
}
