import { useEffect, useMemo, useState } from "react";
import { MINUTE_MS } from "#core/time/durations.ts";
import { type Now, nowAt } from "#core/time/now.ts";
import { useMember } from "./member.tsx";

const currentMinute = () => Math.floor(Date.now() / MINUTE_MS);

/** The present, renewed each minute and on resume. */
export function useNow(): Now {
  const { settings } = useMember();
  const [minute, setMinute] = useState(currentMinute);

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    function check() {
      setMinute(currentMinute());
      clearTimeout(timer);
      timer = setTimeout(check, MINUTE_MS - (Date.now() % MINUTE_MS));
    }
    check();
    document.addEventListener("visibilitychange", check);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", check);
    };
  }, []);

  return useMemo(() => nowAt(minute * MINUTE_MS, settings), [minute, settings]);
}
