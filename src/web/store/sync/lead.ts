/**
 * Runs `work` while this tab holds the lock, and queues for it again when it is taken away.
 * Returns a function that takes it now: a browser may freeze a hidden tab with the lock in hand.
 */
export function lead(
  lockName: string,
  stopped: AbortSignal,
  work: (leading: AbortSignal) => void,
): () => void {
  let claim = new AbortController();
  let isLeading = false;

  async function ask(steal: boolean): Promise<void> {
    claim.abort();
    const own = new AbortController();
    claim = own;
    const leading = AbortSignal.any([own.signal, stopped]);

    const hold = () =>
      new Promise<void>((release) => {
        if (leading.aborted) return release();
        leading.addEventListener("abort", () => release());
        isLeading = true;
        work(leading);
      });
    // The request fails when the lock is stolen, or when the tab stops waiting for it.
    await navigator.locks
      .request(lockName, steal ? { steal } : { signal: leading }, hold)
      .catch(() => undefined);

    if (claim !== own) return;
    isLeading = false;
    own.abort();
    if (!stopped.aborted) void ask(false);
  }

  void ask(document.visibilityState === "visible");
  return () => {
    if (!isLeading && !stopped.aborted) void ask(true);
  };
}
