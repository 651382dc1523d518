const PARENT_CHECK_MS = 500;

/** Settles when this process is asked to stop. */
export function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    // Never removed: one Ctrl-C can arrive twice, and the second must not cut the stop short.
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => resolve());

    // Stopping `npm start` ends only the shell between us, which passes no signal on.
    if (process.env.npm_package_name !== "dagbok") return;
    const parent = process.ppid;
    setInterval(() => process.ppid !== parent && resolve(), PARENT_CHECK_MS).unref();
  });
}
