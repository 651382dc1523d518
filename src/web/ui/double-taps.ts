/** The first half of a double tap may change the screen. The second must not hit what came. */
export function ignoreStrayDoubleTaps(): void {
  let first: Element | null = null;

  function check(event: MouseEvent) {
    const control = event.target instanceof Element ? event.target.closest("a, button") : null;
    if (event.detail < 2) {
      first = control;
    } else if (first && control !== first) {
      event.preventDefault();
      event.stopPropagation();
    }
  }
  for (const type of ["mousedown", "click"] as const)
    addEventListener(type, check, { capture: true });
}
