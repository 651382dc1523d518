import { useState } from "react";
import { backgroundOn, pictureAddress } from "#core/content/protocol.ts";
import { dayAt } from "#core/time/day.ts";
import { useMember } from "#web/store/member.tsx";
import { useObservable } from "#web/store/observable.ts";
import { seasons, showsBackgrounds } from "./follow-published.ts";

/** The shell makes room for it, and keeps everything that holds text solid. */
export function Backdrop() {
  const { account, settings } = useMember();
  const today = dayAt(Date.now(), { ...settings, dayStartsAt: "00:00" });
  const id = backgroundOn(useObservable(seasons) ?? [], today)?.id;
  const isWanted = useObservable(showsBackgrounds) ?? true;
  const [missingId, setMissingId] = useState<string>();
  if (!id || !isWanted || id === missingId) return null;
  return (
    <picture data-backdrop className="fixed inset-0 -z-10">
      <source media="(width >= 40rem)" srcSet={pictureAddress(account.id, id, "desktop")} />
      <img
        alt=""
        src={pictureAddress(account.id, id, "phone")}
        onError={() => setMissingId(id)}
        className="size-full object-cover"
      />
    </picture>
  );
}
