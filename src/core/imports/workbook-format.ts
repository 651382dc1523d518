import type { ImportFormat } from "./import-format.ts";

/** By these, the zips that Excel, LibreOffice and Numbers save are known. */
const MAIN_FILES = ["xl/workbook.xml", "content.xml", "Index/Document.iwa"];

/** A table that was opened in a spreadsheet is easily saved in its format. This only says so. */
export const workbookFormat: ImportFormat = {
  read: async () => undefined,
  readArchive: async (files) =>
    files.some(({ name }) => MAIN_FILES.includes(name)) ? { problem: "workbook" } : undefined,
};
