import { Link } from "@tanstack/react-router";
import { trashedAt } from "#core/records/record.ts";
import { useTexts } from "#web/i18n/texts.ts";
import type { SetAside, UnsentFile } from "#web/store/unsent.ts";
import { buttonClass } from "#web/ui/button.tsx";
import { type Place, useRecordName } from "#web/ui/use-record-name.ts";

/** After a restore every file is offered again, and the dialog's count tells of the rest. */
const MOST_FILES = 10;
const TRASH: Place = { to: "/data-management" };

interface Props {
  setAside: SetAside[];
  files: UnsentFile[];
  onOpen: () => void;
}

/** What the server has refused, and the files that it lacks, each with the way to it. */
export function UnsentList({ setAside, files, onOpen }: Props) {
  const { t } = useTexts();
  const nameOf = useRecordName();

  const rows = [
    ...setAside.map(({ record, reasons }) => ({
      ...nameOf(record),
      key: record.id,
      note: t(reasons.includes("too-large") ? "status.tooLarge" : "status.unreadable"),
    })),
    ...files.slice(0, MOST_FILES).map(({ record, parent, refused }) => ({
      title: nameOf(record).title,
      place: [record, parent].some((one) => one && (one.erased || trashedAt(one)))
        ? TRASH
        : parent && nameOf(parent).place,
      key: `file-${record.id}`,
      note: t(refused ? `attachments.problems.${refused}` : "attachments.waits"),
    })),
  ];
  if (rows.length === 0) return null;

  return (
    <ul className="divide-y">
      {rows.map(({ key, title, note, place }) => (
        <li key={key} className="flex items-center justify-between gap-3 py-2">
          <div className="min-w-0">
            <p className="truncate font-semibold">{title} </p>
            <p className="text-sm text-soft">{note}</p>
          </div>
          {place && (
            <Link {...place} onClick={onOpen} className={buttonClass("secondary")}>
              {t("common.open")}
            </Link>
          )}
        </li>
      ))}
    </ul>
  );
}
