import { useEffect, useRef, useState } from "react";

/**
 * The value of a field that is stored as it is typed. It follows changes made elsewhere, but not
 * the late echo of its own earlier letters.
 */
export function useTypedValue(stored: string): [string, (typed: string) => void] {
  const [value, setValue] = useState(stored);
  const own = useRef(new Set<string>());

  useEffect(() => {
    if (own.current.has(stored)) return;
    own.current.clear();
    setValue(stored);
  }, [stored]);

  return [
    value,
    (typed) => {
      own.current.add(typed);
      setValue(typed);
    },
  ];
}
