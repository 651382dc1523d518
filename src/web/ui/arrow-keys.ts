import type { KeyboardEvent } from "react";

/** How far an arrow key moves in a grid, or undefined for another key. */
export function arrowStep(event: KeyboardEvent, across: number, down: number): number | undefined {
  const steps: Record<string, number> = {
    ArrowLeft: -across,
    ArrowRight: across,
    ArrowUp: -down,
    ArrowDown: down,
  };
  const step = steps[event.key];
  if (step !== undefined) event.preventDefault();
  return step;
}
