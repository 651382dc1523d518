import { Link } from "@tanstack/react-router";
import { FileQuestion } from "lucide-react";
import { type ReactNode, useLayoutEffect, useState } from "react";
import type { RoutePath } from "#core/access/routes.ts";
import type { Kind } from "#core/records/kind.ts";
import { idSchema, type SyncRecord } from "#core/records/record.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useMember } from "#web/store/member.tsx";
import { loadRecords } from "#web/store/stored-records.ts";
import { useLive } from "#web/store/use-live.ts";
import { buttonClass } from "./button.tsx";
import { EmptyState } from "./empty-state.tsx";

interface Props {
  kind: Kind;
  id: string;
  /** A fresh record is stored with its first change, so opening one leaves nothing behind. */
  isFresh?: boolean;
  /** The page that lists its kind. */
  page: { to: RoutePath; name: string };
  children: (record: SyncRecord | undefined) => ReactNode;
}

/** Follows one record for its editor. Give it the id as its key. */
export function RecordScreen({ kind, id, isFresh, page, children }: Props) {
  const { t } = useTexts();
  const { db } = useMember().account;
  const [wasOpened, setOpened] = useState(false);
  useLayoutEffect(() => void scrollTo(0, 0), []);

  const found = useLive(
    () =>
      db.transaction("r", [db.records, db.textStates], async () => ({
        record: (await loadRecords(db, [id])).get(id),
      })),
    [db, id],
  );
  if (!found) return null;

  const { record } = found;
  const canOpen = record
    ? record.kind === kind.name && !record.erased
    : isFresh && idSchema.safeParse(id).success;
  if (canOpen && !wasOpened) setOpened(true);

  // One that is erased elsewhere stays open here, and the next letter brings it back.
  return canOpen || wasOpened ? (
    children(record)
  ) : (
    <EmptyState
      heading="h1"
      icon={FileQuestion}
      title={t("editor.missing")}
      text={t("editor.missingHelp")}
    >
      <Link to={page.to} className={buttonClass("primary")}>
        {page.name}
      </Link>
    </EmptyState>
  );
}
