import { deleteCode, type ListedCode, listCodes } from "#core/admin/billing.ts";
import { usePost } from "./calls.ts";
import { DeleteButton } from "./delete-button.tsx";
import { PagedTable } from "./paged-table.tsx";
import { Long, Unbroken } from "./table.tsx";
import { useWords } from "./use-words.ts";

export function CodesTable() {
  const { t, format, date } = useWords();
  const post = usePost();

  function termsOf({ type, percentage, trialDays }: ListedCode): string {
    if (percentage) return t("admin.billing.percentOff", { percent: percentage });
    return [
      t(`admin.codes.types.${type}`),
      ...(trialDays ? [t("admin.days", { count: trialDays })] : []),
    ].join(", ");
  }
  const usesOf = ({ usedCount, maxUses }: ListedCode) =>
    maxUses === null
      ? format.number(usedCount)
      : t("common.tally", { done: usedCount, total: maxUses });

  return (
    <PagedTable
      label={t("admin.codes.title")}
      source={listCodes}
      table="codes"
      searchHint={t("admin.codes.search")}
      empty={t("admin.codes.none")}
      failed={t("admin.fetchFailed")}
      keyOf={({ code }) => code}
      columns={[
        [t("admin.codes.code"), ({ code }) => <b className="wrap-anywhere">{code}</b>],
        [t("admin.codes.type"), termsOf],
        [t("admin.codes.description"), ({ description }) => <Long>{description || "–"}</Long>],
        [t("admin.codes.uses"), (row) => <Unbroken>{usesOf(row)}</Unbroken>],
        [t("admin.codes.validUntil"), ({ validUntil }) => <Unbroken>{date(validUntil)}</Unbroken>],
      ]}
      actions={({ code }) => (
        <DeleteButton
          question={t("admin.codes.confirmDelete", { code })}
          run={() => post(deleteCode, { code })}
          done={t("admin.codes.deleted")}
          failed={t("admin.codes.deleteFailed")}
        />
      )}
    />
  );
}
