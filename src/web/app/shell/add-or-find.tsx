import { useNavigate } from "@tanstack/react-router";
import { Search } from "lucide-react";
import { useEffect, useEffectEvent } from "react";
import { Box } from "#web/features/capture/box.tsx";
import { useTexts } from "#web/i18n/texts.ts";
import { useLock } from "#web/store/lock.ts";
import { useMember } from "#web/store/member.tsx";
import { Observable, useObservable } from "#web/store/observable.ts";
import { useTyped } from "#web/store/use-typed.ts";
import { useQuery } from "#web/ui/use-query.ts";
import { useFeaturePages } from "./menu-pages.ts";
import { BOX, sharedText, withShared } from "./shared-text.ts";

/** While the box is open: the kind that a shortcut asked for, or nothing. */
const opened = new Observable<string | undefined>(undefined);
export const openBox = () => opened.set("");

/** Opens by its button, by Ctrl or Cmd and K, and from the manifest's shortcuts and share target. */
export function AddOrFind() {
  const { t } = useTexts();
  const navigate = useNavigate();
  const { isLocked } = useLock(useMember().account.id);
  const startsAs = useObservable(opened);
  const [text, setText] = useTyped(BOX);
  const pages = useFeaturePages().map(({ to }) => to);

  const query = useQuery();
  const { add } = query;
  const arrived = sharedText(query);
  const receive = useEffectEvent(() => {
    if (arrived) setText(withShared(text, arrived));
    opened.set(add ?? "");
    void navigate({ to: ".", replace: true });
  });
  useEffect(() => {
    if (add || arrived) receive();
  }, [add, arrived]);

  useEffect(() => {
    function openByKey(event: KeyboardEvent): void {
      if (
        event.key?.toLowerCase() !== "k" ||
        !(event.ctrlKey || event.metaKey) ||
        event.shiftKey ||
        event.altKey
      )
        return;
      event.preventDefault();
      if (!document.querySelector("dialog[open]")) openBox();
    }
    addEventListener("keydown", openByKey);
    return () => removeEventListener("keydown", openByKey);
  }, []);

  return (
    <>
      <button
        type="button"
        aria-haspopup="dialog"
        aria-keyshortcuts="Control+K Meta+K"
        onClick={openBox}
        className="flex min-h-11 w-80 items-center gap-2.5 rounded-control border border-edge/50 bg-card px-3 text-soft hover:border-edge max-lg:hidden"
      >
        <Search size={18} />
        {t("shell.addOrFind")}
        <kbd aria-hidden className="ml-auto font-sans text-sm">
          {navigator.userAgent.includes("Mac") ? "⌘ K" : "Ctrl K"}
        </kbd>
      </button>
      {startsAs !== undefined && !isLocked && (
        <Box
          text={text}
          startsAs={startsAs}
          pages={pages}
          onType={setText}
          onClose={() => opened.set(undefined)}
        />
      )}
    </>
  );
}
