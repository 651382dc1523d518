import { Link } from "@tanstack/react-router";
import { Timer } from "lucide-react";
import { isOpen } from "#core/todos/todo.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useMember } from "#web/store/member.tsx";
import { readTimers } from "#web/store/read-timers.ts";
import { useLive } from "#web/store/use-live.ts";
import { usePlans } from "#web/store/use-plans.ts";
import { buttonClass } from "#web/ui/button.tsx";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { useDocumentTitle } from "#web/ui/page.tsx";
import { useQuery } from "#web/ui/use-query.ts";
import { FocusView } from "./focus-view.tsx";

/** One task, its steps and a timer. `?start=` starts the timer with so many minutes. */
export function FocusPage() {
  const { t } = useTexts();
  const { account, today } = useMember();
  const { task } = useQuery();
  const plans = usePlans();
  const timers = useLive(() => readTimers(account.db, today), [account, today]);
  useDocumentTitle(t("focus.title"));
  if (!plans || !timers) return null;

  const todo = plans.todos.find(({ id }) => id === task);
  return todo && isOpen(todo) && !todo.repeat?.essential ? (
    <FocusView key={todo.id} todo={todo} plans={plans} timers={timers} />
  ) : (
    <EmptyState heading="h1" icon={Timer} title={t("focus.none")} text={t("focus.noneHelp")}>
      <Link to="/home" className={buttonClass("primary")}>
        {t("focus.seeNext")}
      </Link>
    </EmptyState>
  );
}
