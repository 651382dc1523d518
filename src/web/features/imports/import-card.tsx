import { Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import type { Refusal } from "#core/imports/import-format.ts";
import { describeFetchError } from "#web/i18n/describe-fetch-error.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useObservable } from "#web/store/observable.ts";
import { useProgress } from "#web/store/use-progress.ts";
import { Button } from "#web/ui/button.tsx";
import { Card } from "#web/ui/card.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { Working } from "#web/ui/working.tsx";
import { describeStop } from "./describe-stop.ts";
import type { Ending, ImportFlow, ImportState } from "./import-flow.ts";
import { ImportPreview } from "./import-preview.tsx";
import { ImportResult } from "./import-result.tsx";
import { ImportQuestion } from "./questions.tsx";

/** What depends on the formats that a card takes. */
export interface ImportWords {
  title: string;
  /** Leads every failure that leaves nothing imported. */
  failed: string;
  unknownFormat: string;
  nothingInArchive: string;
  /** Said with the result. */
  afterwards?: string | undefined;
}

interface Props {
  flow: ImportFlow;
  words: ImportWords;
  /** The way to what was imported. */
  onward: ReactNode;
  /** The ways to give a source. */
  children: ReactNode;
}

type StepProps<Step> = Pick<Props, "flow" | "words"> & {
  state: Extract<ImportState, { step: Step }>;
};

function EndingNotice({ ending, words }: { ending: Ending; words: ImportWords }) {
  const { t } = useTexts();

  function causeOf({ problem }: Refusal): string {
    if (problem === "unknown-format") return words.unknownFormat;
    if (problem === "nothing-in-archive") return words.nothingInArchive;
    return t(`imports.problems.${problem}`);
  }

  if (ending.why === "fetch") {
    return <Notice tone="error">{describeFetchError(t, ending.error)}</Notice>;
  }
  if (ending.why === "unreadable") {
    return <Notice tone="error">{`${words.failed} ${t("imports.problems.unreadable")}`}</Notice>;
  }
  if (ending.why !== "refused") return <Notice tone="good">{t(`imports.${ending.why}`)}</Notice>;
  const { file, line, column } = ending.refusal;
  const where = [ending.name, file, line && t("imports.where.line", { number: line }), column]
    .filter(Boolean)
    .join(" · ");
  return (
    <Notice tone="error">
      <span className="wrap-anywhere">{`${words.failed} ${causeOf(ending.refusal)}${where && ` (${where})`}`}</span>
    </Notice>
  );
}

function Failed({ flow, words, state }: StepProps<"failed">) {
  const texts = useTexts();
  const { t } = texts;
  const isImport = state.work === "writing";
  return (
    <>
      <Notice tone="error">{describeStop(texts, state, words.failed)}</Notice>
      <div className="flex flex-col gap-2 sm:flex-row">
        <Button look="primary" onClick={() => (isImport ? flow.write() : flow.undo())}>
          {t("common.tryAgain")}
        </Button>
        {isImport && (
          <Button icon={Undo2} onClick={() => flow.undo()}>
            {t("imports.undo")}
          </Button>
        )}
        <Button look="quiet" onClick={() => flow.close()}>
          {t("common.close")}
        </Button>
      </div>
    </>
  );
}

/** The steps that every import shares: preview, progress, result and undo. */
export function ImportCard({ flow, words, onward, children }: Props) {
  const { t } = useTexts();
  const state = useObservable(flow.state);
  const isFetching = (useProgress() ?? 1) < 1;
  const isAhead = state.step === "choosing" || state.step === "preview";
  return (
    <Card title={words.title}>
      <div className="flex flex-col gap-3">
        {isFetching && isAhead && <Notice tone="warm">{t("imports.stillFetching")}</Notice>}
        {state.step === "choosing" && state.ending && (
          <EndingNotice ending={state.ending} words={words} />
        )}
        {state.step === "working" && (
          <Working
            label={t(`imports.work.${state.work}`)}
            share={state.share}
            onCancel={state.work === "undoing" ? undefined : () => flow.cancel()}
          />
        )}
        {state.step === "asking" && <ImportQuestion flow={flow} question={state.question} />}
        {state.step === "preview" && <ImportPreview flow={flow} {...state} />}
        {state.step === "failed" && <Failed flow={flow} words={words} state={state} />}
        {state.step === "done" && (
          <ImportResult flow={flow} plan={state.plan} note={words.afterwards}>
            {onward}
          </ImportResult>
        )}
        {/* Only hidden, so that an address is still there to be corrected. */}
        <div hidden={state.step !== "choosing"} className="space-y-3">
          {children}
        </div>
      </div>
    </Card>
  );
}
