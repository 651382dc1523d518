import { useEffect, useState } from "react";
import { type Run, timeLeft } from "#core/focus/timer.ts";

export const SECOND_MS = 1000;

/** Read from the clock at each render, and rendered again as each second turns and on resume. */
export function useTimeLeft(run: Run): number {
  const [, setChecked] = useState(0);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    function check(): void {
      const now = Date.now();
      const left = timeLeft(run, now);
      setChecked(now);
      clearTimeout(timer);
      if (run.endsAt !== undefined && left > 0)
        timer = setTimeout(check, left % SECOND_MS || SECOND_MS);
    }
    check();
    document.addEventListener("visibilitychange", check);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", check);
    };
  }, [run]);
  return timeLeft(run, Date.now());
}
