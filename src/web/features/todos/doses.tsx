import { clsx } from "clsx";
import type { Occurrence } from "#core/todos/tick.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useTodoWords } from "./use-todo-words.ts";

const LOOKS: Record<Occurrence["state"], string> = {
  done: "bg-tint text-accent",
  missed: "bg-warm-tint text-warm",
  skipped: "bg-page",
  open: "font-semibold text-ink ring-1 ring-edge ring-inset",
  later: "bg-page",
};

/** Today's times of an essential repeat, each with what became of it. */
export function Doses({ doses }: { doses: readonly Occurrence[] }) {
  const { t } = useTexts();
  const { doseName, outcome } = useTodoWords();
  return (
    <span className="mt-1 flex flex-wrap gap-1.5 text-sm text-soft">
      {doses.map((dose) => (
        <span key={dose.slot} className={clsx("rounded-full px-2 py-0.5", LOOKS[dose.state])}>
          {[doseName(dose), outcome(dose)].filter(Boolean).join(" · ")}{" "}
          {dose.state === "open" && <span className="sr-only">{t("todos.openDose")} </span>}
        </span>
      ))}
    </span>
  );
}
