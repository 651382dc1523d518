import Papa from "papaparse";
import type { Language } from "#core/settings/language.ts";

export type Cell = string | number | undefined;

/** Without it Excel reads UTF-8 as a Windows code page. */
export const BYTE_ORDER_MARK = "\ufeff";

/** What a spreadsheet expects where that language is spoken. */
const MARKS: Record<Language, { delimiter: string; decimal: string }> = {
  en: { delimiter: ",", decimal: "." },
  is: { delimiter: ";", decimal: "," },
};

/** Papa Parse's own pattern lets a formula pass that has a second line. */
const FORMULA = /^(\s*[=+\-@＝＋－＠]|[\t\r])/;

export function csvLines(rows: Cell[][], language: Language): string {
  if (rows.length === 0) return "";
  const { delimiter, decimal } = MARKS[language];
  const written = (cell: Cell) =>
    typeof cell === "number" ? String(Number(cell.toFixed(3))).replace(".", decimal) : cell;
  const cells = rows.map((row) => row.map(written));
  return `${Papa.unparse(cells, { delimiter, quotes: true, escapeFormulae: FORMULA })}\r\n`;
}

/** A whole file, or the start of one. */
export const csvFile = (rows: Cell[][], language: Language) =>
  BYTE_ORDER_MARK + csvLines(rows, language);
