import { Link, useNavigate } from "@tanstack/react-router";
import { ListChecks } from "lucide-react";
import { create } from "#core/records/edits.ts";
import { oneOf } from "#core/records/kind.ts";
import {
  compareLists,
  LIST_STATUSES,
  LIST_TYPES,
  listKind,
  listStatus,
  toListType,
} from "#core/todos/list.ts";
import { tallyOf } from "#core/todos/todo.ts";
import { itemsOf } from "#core/todos/views.ts";
import { useTexts } from "#web/i18n/texts.ts";
import type { Plans } from "#web/store/use-plans.ts";
import { AddRecord } from "#web/ui/add-record.tsx";
import { LINK_CARD } from "#web/ui/card.tsx";
import { EmptyNote } from "#web/ui/empty-state.tsx";
import { FilterChips } from "#web/ui/filter-chips.tsx";
import { OnceArrived } from "#web/ui/once-arrived.tsx";
import { useQuery } from "#web/ui/use-query.ts";
import { ListSummary } from "./list-summary.tsx";

export function ListsView({ plans }: { plans: Plans }) {
  const { t } = useTexts();
  const navigate = useNavigate();
  const filter = oneOf(LIST_STATUSES, useQuery().status);

  const all = plans.lists.toSorted(compareLists).map((list) => {
    const tally = tallyOf(itemsOf(plans.todos, list.id));
    return { list, tally, status: listStatus(list, tally, plans.now.date) };
  });
  const shown = all.filter(({ status }) => (filter ? status === filter : status !== "completed"));

  return (
    <>
      <AddRecord
        label={t("lists.add")}
        place="list"
        toEdit={(id, title) => create(listKind, id, { title })}
        onOpen={(list) => navigate({ to: "/todos", search: { list } })}
      />
      {all.length > 0 && (
        <FilterChips
          label={t("lists.status")}
          options={LIST_STATUSES}
          labelOf={(status) => t(`lists.statuses.${status}`)}
          countOf={(option) => all.filter(({ status }) => status === option).length}
          value={filter}
          onChange={(status) =>
            navigate({ to: "/todos", search: { view: "lists", status }, replace: true })
          }
        />
      )}
      {shown.length === 0 && (
        <OnceArrived>
          <EmptyNote
            icon={ListChecks}
            text={t(
              all.length === 0 ? "lists.empty" : filter ? "lists.noneMatch" : "lists.allFinished",
            )}
          />
        </OnceArrived>
      )}
      {LIST_TYPES.map((type) => {
        const ofType = shown.filter(({ list }) => toListType(list.type) === type);
        return (
          ofType.length > 0 && (
            <section key={type} aria-label={t(`lists.types.${type}`)} className="space-y-3">
              <h2 className="font-sans text-sm font-semibold text-soft">
                {t(`lists.types.${type}`)}
              </h2>
              <ul className="grid gap-3 sm:grid-cols-2 sm:gap-4">
                {ofType.map(({ list, tally }) => (
                  <li key={list.id} className="min-w-0">
                    <Link to="/todos" search={{ list: list.id }} className={LINK_CARD}>
                      <h3 className="line-clamp-3 text-xl">
                        {list.title?.trim() || t("common.untitled")}
                      </h3>
                      <ListSummary list={list} tally={tally} />
                    </Link>
                  </li>
                ))}
              </ul>
            </section>
          )
        );
      })}
    </>
  );
}
