/** When the focused control leaves the page, the focus goes to the nearest part that stays. */
export function keepFocusWithin(root: HTMLElement): () => void {
  let focusedPath: EventTarget[] = [];
  const remember = (event: FocusEvent) => {
    focusedPath = event.composedPath();
  };

  const observer = new MutationObserver(() => {
    const elements = focusedPath.filter((target) => target instanceof HTMLElement);
    if (document.activeElement !== document.body || elements[0]?.isConnected !== false) return;
    const part = elements.find(
      (element) => element.isConnected && element.matches("section, main"),
    );
    part?.setAttribute("tabindex", "-1");
    part?.focus({ preventScroll: true });
  });
  observer.observe(root, { childList: true, subtree: true });
  root.addEventListener("focusin", remember);

  return () => {
    observer.disconnect();
    root.removeEventListener("focusin", remember);
  };
}
