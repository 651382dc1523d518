import type { ReactNode } from "react";
import { useTexts } from "#web/i18n/texts.ts";

type Column<Row> = [heading: string, cell: (row: Row) => ReactNode];

export interface TableProps<Row> {
  label: string;
  columns: Column<Row>[];
  keyOf: (row: Row) => string | number;
  actions?: (row: Row) => ReactNode;
}

const CELL = "md:px-2 md:py-2 md:first:pl-0";

/** On a phone each row becomes a list of headings and values. */
export function Table<Row>({
  label,
  columns,
  rows,
  keyOf,
  actions,
}: TableProps<Row> & { rows: Row[] }) {
  const { t } = useTexts();
  return (
    <table aria-label={label} className="w-full text-left text-sm max-md:block">
      <thead className="text-soft max-md:sr-only">
        <tr>
          {columns.map(([heading]) => (
            <th key={heading} className={`${CELL} font-semibold`}>
              {heading}
            </th>
          ))}
          {actions && <th className="text-right font-semibold">{t("admin.actions")}</th>}
        </tr>
      </thead>
      <tbody className="max-md:block">
        {rows.map((row) => (
          <tr key={keyOf(row)} className="border-t max-md:block max-md:py-2">
            {columns.map(([heading, cell]) => (
              <td
                key={heading}
                className={`${CELL} group gap-4 py-1 max-md:flex max-md:justify-between`}
              >
                <span
                  aria-hidden
                  className="max-w-1/2 flex-none text-soft group-first:hidden md:hidden"
                >
                  {heading}
                </span>
                <div className="min-w-0 max-md:wrap-anywhere max-md:group-first:font-semibold max-md:group-not-first:text-right">
                  {cell(row)}
                </div>
              </td>
            ))}
            {actions && (
              <td className="max-md:block">
                <div className="-mr-2 flex items-center justify-end">{actions(row)}</div>
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** An address or a name. A long one in another column must not squeeze it to a few letters. */
export function Long({ children }: { children: string }) {
  const [start, ...domain] = children.split(/(?=@)/);
  return (
    <span className="wrap-anywhere md:block md:min-w-28 xl:max-w-52 xl:min-w-36 xl:wrap-break-word">
      {start}
      <wbr />
      {domain.join("")}
    </span>
  );
}

export const Unbroken = ({ children }: { children: ReactNode }) => (
  <span className="md:block md:min-w-13 xl:whitespace-nowrap">{children}</span>
);
export const Id = ({ children }: { children: ReactNode }) => (
  <span className="block font-mono text-xs font-normal text-soft wrap-anywhere">{children}</span>
);
