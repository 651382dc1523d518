import { useEffect, useState } from "react";
import type * as z from "zod/mini";
import type { Endpoint, pageQuery } from "#core/admin/endpoint.ts";
import type { CsvTable } from "#core/admin/users.ts";
import { Card } from "#web/ui/card.tsx";
import { CONTROL } from "#web/ui/fields.tsx";
import { useRead } from "./calls.ts";
import { ExportButton } from "./export-button.tsx";
import { Loaded, Nothing, RefreshButton } from "./loaded.tsx";
import { lastPageOf, Pager } from "./pager.tsx";
import { Table, type TableProps } from "./table.tsx";

const TYPING_PAUSE_MS = 250;

interface Props<Row> extends TableProps<Row> {
  source: Endpoint<typeof pageQuery, z.ZodMiniType<{ rows: Row[]; total: number }>>;
  table: CsvTable;
  searchHint: string;
  empty: string;
  failed: string;
}

/** Searched and paged by the server. Its export has every row that the search finds. */
export function PagedTable<Row>({
  source,
  table,
  searchHint,
  empty,
  failed,
  ...shown
}: Props<Row>) {
  const [typed, setTyped] = useState("");
  const [{ search, page }, ask] = useState({ search: "", page: 1 });
  const read = useRead(source, { search, page: String(page) });

  useEffect(() => {
    if (typed === search) return;
    const timer = setTimeout(() => ask({ search: typed, page: 1 }), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed, search]);
  // The last row of the last page has been deleted.
  const lastPage = read.value && !read.isLoading ? lastPageOf(read.value.total) : page;
  if (page > lastPage) ask({ search, page: lastPage });

  return (
    <Card title={shown.label}>
      <div className="mb-3 flex flex-wrap items-center gap-y-1">
        <input
          type="search"
          aria-label={searchHint}
          placeholder={searchHint}
          maxLength={254}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          className={`${CONTROL} text-ellipsis sm:mr-auto sm:max-w-xs`}
        />
        <RefreshButton />
        <ExportButton table={table} search={search} />
      </div>
      <Loaded read={read} failed={failed}>
        {({ rows, total }) =>
          total === 0 ? (
            <Nothing>{empty}</Nothing>
          ) : (
            <div>
              <Table {...shown} rows={rows} />
              <Pager page={page} total={total} onChange={(next) => ask({ search, page: next })} />
            </div>
          )
        }
      </Loaded>
    </Card>
  );
}
