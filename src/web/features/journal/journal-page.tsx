import { useNavigate } from "@tanstack/react-router";
import { type ReactNode, useEffect, useState } from "react";
import { v7 } from "uuid";
import { useQuery } from "#web/ui/use-query.ts";
import type { DayParts } from "./day-parts.ts";
import type { WithAttachments } from "./entry-editor.tsx";
import { EntryScreen } from "./entry-screen.tsx";
import { JournalList } from "./journal-list.tsx";

interface Props extends WithAttachments {
  days: DayParts;
  /** A screen that the address asks for in place of the list. */
  instead: ReactNode;
}

/** The list, or one entry. `?entry=new` starts one, and gets its id so that a reload finds it. */
export function JournalPage({ Attachments, days, instead }: Props) {
  const { entry: id, fresh, day, view } = useQuery();
  const navigate = useNavigate();
  // The search stays out of the address, and so out of the browser's history.
  const [search, setSearch] = useState("");
  const [lastOpened, setLastOpened] = useState<string>();
  const opened = id ?? (view === "day" ? day : view);
  if (opened && opened !== lastOpened) setLastOpened(opened);

  useEffect(() => {
    if (id !== "new") return;
    void navigate({ to: "/journal", search: { entry: v7(), fresh: "true", day }, replace: true });
  }, [id, day, navigate]);

  if (id === "new") return null;
  if (id) {
    return (
      <EntryScreen
        key={id}
        id={id}
        isFresh={fresh === "true"}
        Attachments={Attachments}
        DayCard={days.Card}
      />
    );
  }
  return (
    instead || (
      <JournalList search={search} onSearch={setSearch} returnTo={lastOpened} days={days} />
    )
  );
}
