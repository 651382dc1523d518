import { useEffect, useEffectEvent, useState } from "react";

const hasFiles = ({ dataTransfer }: DragEvent) => dataTransfer?.types.includes("Files") === true;

/**
 * Takes files that are dropped or pasted anywhere on the page: one that missed the card would make
 * the browser leave the app to show it. Returns whether files are being dragged over the page.
 */
export function useDroppedFiles(onFiles: (files: File[]) => void): boolean {
  const [isDragging, setDragging] = useState(false);

  const take = useEffectEvent((event: Event, data: DataTransfer | null) => {
    setDragging(false);
    if (event.defaultPrevented || !data?.files.length) return;
    event.preventDefault();
    onFiles([...data.files]);
  });

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;

    function allowDrop(event: DragEvent) {
      if (!hasFiles(event)) return;
      event.preventDefault();
      setDragging(true);
    }
    function paste(event: ClipboardEvent) {
      // Word processors put a picture of the copied text beside the text itself.
      const isText =
        event.clipboardData?.types.includes("text/rtf") === true ||
        ["text/plain", "text/html"].every((type) => event.clipboardData?.types.includes(type));
      if (!isText) take(event, event.clipboardData);
    }
    addEventListener("dragover", allowDrop, { signal });
    addEventListener("dragleave", (event) => event.relatedTarget ?? setDragging(false), { signal });
    addEventListener("drop", (event) => take(event, event.dataTransfer), { signal });
    addEventListener("paste", paste, { signal });
    return () => listening.abort();
  }, []);

  return isDragging;
}
