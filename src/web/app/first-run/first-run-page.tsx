import { useNavigate } from "@tanstack/react-router";
import clsx from "clsx";
import { useEffect, useEffectEvent } from "react";
import { put } from "#core/records/edits.ts";
import { SETTINGS_ID, settingsKind } from "#core/settings/settings.ts";
import { openBox } from "#web/app/shell/add-or-find.tsx";
import { AnyImportCard, useAnyImportStep } from "#web/features/imports/any-import-card.tsx";
import { useTexts } from "#web/i18n/texts.ts";
import { FIRST_STEPS, type FirstStep, firstRun } from "#web/store/first-run.ts";
import { hiddenByAccount } from "#web/store/hidden-page-list.ts";
import { isInstalled } from "#web/store/install.ts";
import { useMember, useStored } from "#web/store/member.tsx";
import { useObservable } from "#web/store/observable.ts";
import { useWrite } from "#web/store/use-write.ts";
import { Button } from "#web/ui/button.tsx";
import { Page } from "#web/ui/page.tsx";
import { showToast } from "#web/ui/toasts.ts";
import { AreasStep } from "./areas-step.tsx";
import { RemindersStep } from "./reminders-step.tsx";

/** An iPhone's installed app shares no storage with its browser, so it hears of this by sync. */
function useHandOver(goTo: (step: FirstStep) => void): void {
  const { account } = useMember();
  const write = useWrite();
  const handOver = useStored(account, settingsKind, SETTINGS_ID)?.firstRunHandOver;
  const takeOver = useEffectEvent((hiddenPages: string[]) => {
    hiddenByAccount.set({ [account.id]: hiddenPages, ...hiddenByAccount.get() });
    goTo("reminders");
    void write([put(settingsKind, SETTINGS_ID, { firstRunHandOver: null })]);
  });
  useEffect(() => {
    if (handOver && isInstalled()) takeOver(handOver.hiddenPages);
  }, [handOver]);
}

export function FirstRunPage() {
  const { t } = useTexts();
  const navigate = useNavigate();
  const account = useMember().account.id;
  const stored = useObservable(firstRun);
  const step = stored?.account === account ? stored.step : "areas";
  const index = FIRST_STEPS.indexOf(step);
  const [previous, next] = [FIRST_STEPS[index - 1], FIRST_STEPS[index + 1]];
  const importStep = useAnyImportStep();
  // An import has a Continue of its own, and this page's would leave the file unimported.
  const isImporting = step === "data" && importStep !== "choosing" && importStep !== "done";
  const isSettled = step === "areas" || (step === "data" && importStep === "done");

  function goTo(wanted: FirstStep): void {
    firstRun.set({ account, step: wanted });
    scrollTo(0, 0);
    document.querySelector("main")?.focus({ preventScroll: true });
  }
  useHandOver(goTo);

  function finish(): void {
    firstRun.set(undefined);
    void navigate({ to: "/home", replace: true });
    showToast({ text: t("firstRun.ready"), action: { label: t("firstRun.tryIt"), run: openBox } });
  }

  return (
    <div className="mx-auto max-w-xl space-y-4">
      <div className="flex items-center gap-3">
        <div aria-hidden className="flex gap-1.5">
          {FIRST_STEPS.map((each, at) => (
            <span
              key={each}
              className={clsx("h-1.5 w-6 rounded-full", at <= index ? "bg-accent" : "bg-line")}
            />
          ))}
        </div>
        <p role="status" className="mr-auto text-sm text-soft">
          {t("common.tally", { done: index + 1, total: FIRST_STEPS.length })}
        </p>
        <Button look="quiet" className="-mr-3" onClick={finish}>
          {t("firstRun.skipAll")}
        </Button>
      </div>
      <Page title={t(`firstRun.${step}.title`)} lead={t(`firstRun.${step}.lead`)}>
        {step === "areas" && <AreasStep />}
        {step === "data" && <AnyImportCard leadsOnward={false} />}
        {step === "reminders" && <RemindersStep />}
        {!isImporting && (
          <div className="flex justify-between gap-3">
            {previous && <Button onClick={() => goTo(previous)}>{t("common.back")}</Button>}
            <Button
              look={isSettled ? "primary" : "secondary"}
              className="ml-auto"
              onClick={() => (next ? goTo(next) : finish())}
            >
              {t(next ? "common.continue" : "shell.goHome")}
            </Button>
          </div>
        )}
      </Page>
    </div>
  );
}
