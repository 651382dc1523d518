import { type ComponentProps, useEffect, useRef, useState } from "react";
import { takeOverHistory } from "./field-history.ts";

interface Props extends ComponentProps<"textarea"> {
  stored: string;
  onType: (text: string) => void;
}

/** One line that wraps and is stored as it is typed. It follows changes made elsewhere. */
export function ShortTextArea({ stored, onType, ...rest }: Props) {
  const ref = useRef<HTMLTextAreaElement>(null);
  const [value, setValue] = useState(stored);
  const [wasReplaced, setReplaced] = useState(false);
  /** What was typed here and has yet to come back from the store, oldest first. */
  const awaited = useRef<string[]>([]);

  useEffect(() => {
    const isShown = stored === ref.current?.value;
    const echo = isShown ? -1 : awaited.current.indexOf(stored);
    awaited.current = echo === -1 ? [] : awaited.current.slice(echo + 1);
    if (isShown || echo !== -1) return;
    setValue(stored);
    setReplaced(true);
  }, [stored]);

  useEffect(() => {
    const mounted = new AbortController();
    if (wasReplaced && ref.current) takeOverHistory(ref.current, mounted.signal, () => undefined);
    return () => mounted.abort();
  }, [wasReplaced]);

  return (
    <textarea
      ref={ref}
      rows={1}
      value={value}
      onChange={({ target }) => {
        const typed = target.value.replaceAll("\n", " ");
        awaited.current.push(typed);
        setValue(typed);
        onType(typed);
      }}
      {...rest}
    />
  );
}
