import { Undo2 } from "lucide-react";
import { useEffect, useRef } from "react";
import { useTexts } from "#web/i18n/texts.ts";
import { useObservable } from "#web/store/observable.ts";
import { Button } from "#web/ui/button.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { Working } from "#web/ui/working.tsx";
import type { AreaFlow, AreaJob } from "./area-flow.ts";

/** Undo stays here, since a toast's few seconds are too short for a whole area. */
export function AreaProgress({ flow }: { flow: AreaFlow }) {
  const { t, format } = useTexts();
  const state = useObservable(flow.state);
  const place = useRef<HTMLDivElement>(null);
  const { isBusy } = flow;
  // On a phone the row that was tapped can be a screen away.
  useEffect(() => {
    if (isBusy) place.current?.scrollIntoView({ block: "nearest" });
  }, [isBusy]);

  const say = (step: "working" | "done", { action, area }: AreaJob) =>
    t(`stored.${step}.${action}`, { area: t(`stored.areas.${area}`) });
  const undo = (
    <Button icon={Undo2} onClick={() => flow.undo()}>
      {t("common.undo")}
    </Button>
  );
  return (
    <div ref={place} className="mb-2 scroll-mt-32 space-y-2 empty:hidden">
      {state.step === "working" && (
        <Working label={say("working", state.job)} share={state.share} />
      )}
      {state.step === "undoing" && <Working label={t("stored.undoing")} share={state.share} />}
      {state.step === "undone" &&
        (state.erased === 0 ? (
          <Notice tone="good">{t("stored.undone")}</Notice>
        ) : (
          <Notice tone="warm">{t("stored.erasedSince", { count: state.erased })}</Notice>
        ))}
      {state.step === "done" && (
        <Notice tone="good" action={undo}>
          {say("done", state.job)}
        </Notice>
      )}
      {state.step === "failed" && (
        <Notice tone="error" action={undo}>
          {t("stored.stopped", { share: format.percent(state.share) })}{" "}
          {t(`imports.problems.${state.problem}`)}
        </Notice>
      )}
    </div>
  );
}
