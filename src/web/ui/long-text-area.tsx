import { type ComponentProps, useEffect, useLayoutEffect, useRef } from "react";
import type * as Y from "yjs";
import { mergeInto, textOf } from "#core/records/long-text.ts";

interface Props extends ComponentProps<"textarea"> {
  document: Y.Doc;
  /** The stored state, which other tabs and devices add to. */
  storedState: string | undefined;
  onType: (text: string, caret: number) => void;
}

/** Patches the field piece by piece, so that the caret stays with the words around it. */
function mergeIntoField(field: HTMLTextAreaElement, document: Y.Doc, state: string): void {
  const text = textOf(document);
  function patch({ delta }: Y.YTextEvent) {
    let at = 0;
    for (const { retain = 0, insert, delete: removed = 0 } of delta) {
      at += retain;
      const inserted = typeof insert === "string" ? insert : "";
      if (inserted || removed) field.setRangeText(inserted, at, at + removed, "preserve");
      at += inserted.length;
    }
    // A field reads CR LF as one character, which would shift every later piece.
    if (field.value !== text.toString()) field.value = text.toString();
  }
  text.observe(patch);
  mergeInto(document, state);
  text.unobserve(patch);
}

/** A field whose text merges with what is written elsewhere while it is open. */
export function LongTextArea({ document, storedState, onType, ...rest }: Props) {
  const ref = useRef<HTMLTextAreaElement>(null);
  const isComposing = useRef(false);

  function takeIn(state: string | undefined) {
    // Changing the field in the middle of a composition would drop the word, or an accent.
    if (ref.current && state && !isComposing.current) mergeIntoField(ref.current, document, state);
  }

  useLayoutEffect(() => {
    if (ref.current) ref.current.value = textOf(document).toString();
  }, [document]);
  useEffect(() => takeIn(storedState), [storedState, document]);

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
        takeIn(storedState);
      }}
      {...rest}
    />
  );
}
