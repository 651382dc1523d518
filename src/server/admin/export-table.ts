import { privacySchema } from "#core/accounts/viewer.ts";
import type { CsvTable } from "#core/admin/users.ts";
import type { Language } from "#core/settings/language.ts";
import { type Cell, csvFile } from "#core/text/csv.ts";
import { toMajorUnits } from "#core/text/format.ts";
import type { Desk } from "./desk.ts";
import * as listings from "./listings.ts";
import { type Listing, readRows } from "./sql.ts";

const TIMES = /^(at|validUntil|.*At)$/;
const AMOUNTS = ["amount", "returned"];

function toCell(name: string, row: Record<string, unknown>): Cell {
  const { [name]: value, currency } = row;
  if (typeof value !== "number") return value === null ? "" : String(value);
  if (TIMES.test(name)) return new Date(value).toISOString();
  return AMOUNTS.includes(name) ? toMajorUnits(value, String(currency)) : value;
}

/** Every row that the search finds, under the API's own names, which no translation changes. */
export async function tableAsCsv(
  { db, config }: Desk,
  table: CsvTable,
  search: string | undefined,
  language: Language,
) {
  const listing: Listing<{ privacy?: object; [name: string]: unknown }> = {
    users: listings.userListing(config, search),
    roles: listings.roleListing(config),
    subscriptions: listings.subscriptionListing(listings.subscriptionsFound(search)),
    transactions: listings.paymentListing(search),
    codes: listings.codeListing(search),
    audit: await listings.auditListing(db, search),
  }[table];
  const rows = (await readRows(db, listing)).map(({ privacy, ...row }) => ({ ...row, ...privacy }));
  const { privacy, ...fields } = listing.row.shape;
  const names = Object.keys({ ...fields, ...(privacy && privacySchema.shape) });
  const cells = rows.map((row) => names.map((name) => toCell(name, row)));
  return csvFile([names, ...cells], language);
}
