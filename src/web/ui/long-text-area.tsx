import { type ComponentProps, useEffect, useEffectEvent, useLayoutEffect, useRef } from "react";
import * as Y from "yjs";
import { mergeInto, textOf } from "#core/records/long-text.ts";
import { takeOverHistory } from "./field-history.ts";

interface Props extends ComponentProps<"textarea"> {
  document: Y.Doc;
  /** The stored state, which other tabs and devices add to. */
  storedState: string | undefined;
  onType: (text: string, caret: number) => void;
}

/**
 * Shows what `change` does to the text, piece by piece, so that the caret stays with the words
 * around it. Returns where the last piece ends, or undefined if nothing changed.
 */
function showChange(field: HTMLTextAreaElement, text: Y.Text, change: () => void) {
  let end: number | undefined;
  function patch({ delta }: Y.YTextEvent) {
    end = 0;
    for (const { retain = 0, insert, delete: removed = 0 } of delta) {
      end += retain;
      const inserted = typeof insert === "string" ? insert : "";
      if (inserted || removed) field.setRangeText(inserted, end, end + removed, "preserve");
      end += inserted.length;
    }
    // A field reads CR LF as one character, which would shift every later piece.
    if (field.value !== text.toString()) field.value = text.toString();
  }
  text.observe(patch);
  change();
  text.unobserve(patch);
  return end;
}

/** A field whose text merges with what is written elsewhere. Undo takes back only its own typing. */
export function LongTextArea({ document, storedState, onType, ...rest }: Props) {
  const ref = useRef<HTMLTextAreaElement>(null);
  const isComposing = useRef(false);
  const onUndone = useEffectEvent(onType);

  function takeInStored() {
    // Changing the field in the middle of a composition would drop the word, or an accent.
    if (!ref.current || !storedState || isComposing.current) return;
    showChange(ref.current, textOf(document), () => mergeInto(document, storedState));
  }
  useEffect(takeInStored, [storedState, document]);

  useLayoutEffect(() => {
    const [field, text] = [ref.current, textOf(document)];
    if (!field) return;
    field.value = text.toString();

    const history = new Y.UndoManager(text);
    const mounted = new AbortController();
    takeOverHistory(field, mounted.signal, (step) => {
      const caret = showChange(field, text, () => history[step]());
      if (caret === undefined) return;
      field.setSelectionRange(caret, caret);
      onUndone(field.value, caret);
    });
    // Typing over a selection is a step of its own, however quickly it follows.
    const splitStep = () => field.selectionStart < field.selectionEnd && history.stopCapturing();
    field.addEventListener("beforeinput", splitStep, { signal: mounted.signal });
    return () => {
      mounted.abort();
      history.destroy();
    };
  }, [document]);

  return (
    <textarea
      ref={ref}
      onInput={({ currentTarget }) => onType(currentTarget.value, currentTarget.selectionEnd)}
      onCompositionStart={() => {
        isComposing.current = true;
      }}
      onCompositionEnd={({ currentTarget }) => {
        isComposing.current = false;
        // Some browsers send the composition's last input event only after this one.
        onType(currentTarget.value, currentTarget.selectionEnd);
        takeInStored();
      }}
      {...rest}
    />
  );
}
