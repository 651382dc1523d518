import { useNavigate } from "@tanstack/react-router";
import { useEffect, useState } from "react";
import { v7 } from "uuid";
import { useQuery } from "#web/ui/use-query.ts";
import type { WithAttachments } from "./entry-editor.tsx";
import { EntryScreen } from "./entry-screen.tsx";
import { JournalList } from "./journal-list.tsx";

/** The list, or one entry. `?entry=new` starts one, and gets its id so that a reload finds it. */
export function JournalPage({ Attachments }: WithAttachments) {
  const { entry: id, fresh } = useQuery();
  const navigate = useNavigate();
  // The search stays out of the address, and so out of the browser's history.
  const [search, setSearch] = useState("");
  const [lastOpenedId, setLastOpenedId] = useState<string>();
  if (id && id !== lastOpenedId) setLastOpenedId(id);

  useEffect(() => {
    if (id !== "new") return;
    void navigate({ to: "/journal", search: { entry: v7(), fresh: "true" }, replace: true });
  }, [id, navigate]);

  if (id === "new") return null;
  return id ? (
    <EntryScreen key={id} id={id} isFresh={fresh === "true"} Attachments={Attachments} />
  ) : (
    <JournalList search={search} onSearch={setSearch} returnToId={lastOpenedId} />
  );
}
