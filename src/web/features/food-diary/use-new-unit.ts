import { useRef, useState } from "react";
import {
  inUnit,
  isNewUnit,
  largestSize,
  MAX_SIZE,
  nameKey,
  type Portion,
} from "#core/food-diary/dish.ts";

/** Whether a free-text unit has been replaced and still waits for its size. */
export function useNewUnit(portion: Portion) {
  const [change, setChange] = useState<{ before: Portion; unit: string }>();
  const isSized = useRef(false);
  // A unit that has got its size. The screen shows it only once it is stored.
  const [unshown, setUnshown] = useState<string>();
  if (unshown !== undefined && nameKey(unshown) === nameKey(portion.serving?.servingUnit)) {
    setUnshown(undefined);
  }
  const isWaiting = change !== undefined && isNewUnit(change.before, change.unit);

  return {
    isWaiting,
    maxSize: isWaiting ? MAX_SIZE : largestSize(portion),
    onUnit(unit: string): void {
      const latest = unshown === undefined ? portion : inUnit(portion, unshown);
      setChange({ before: change?.before ?? latest, unit });
    },
    onSize(): void {
      isSized.current = true;
    },
    onSizeLeft(): void {
      if (isSized.current && change) {
        setUnshown(change.unit);
        setChange(undefined);
      }
      isSized.current = false;
    },
  };
}
