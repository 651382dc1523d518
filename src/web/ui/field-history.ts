export type HistoryStep = "undo" | "redo";

function stepOfKey({ ctrlKey, metaKey, altKey, shiftKey, key }: KeyboardEvent) {
  if (!(ctrlKey || metaKey) || altKey) return undefined;
  if (key.toLowerCase() === "z") return shiftKey ? "redo" : "undo";
  return key === "y" && ctrlKey ? "redo" : undefined;
}

/**
 * Takes undo and redo in a field away from the browser. Its history goes stale when a script
 * changes the text, and replaying it then doubles words.
 */
export function takeOverHistory(
  field: HTMLElement,
  signal: AbortSignal,
  run: (step: HistoryStep) => void,
): void {
  function handle(event: Event, step: HistoryStep | undefined) {
    if (!step) return;
    event.preventDefault();
    run(step);
  }
  const byInputType: Record<string, HistoryStep> = { historyUndo: "undo", historyRedo: "redo" };
  // The keys need their own listener: with nothing in its history the browser sends no input.
  field.addEventListener("keydown", (event) => handle(event, stepOfKey(event)), { signal });
  field.addEventListener("beforeinput", (event) => handle(event, byInputType[event.inputType]), {
    signal,
  });
}
