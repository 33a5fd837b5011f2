import { Readable } from "node:stream";
import { ok } from "@lastmove/engine";
import type { Answer } from "@lastmove/protocol";
import { stringify } from "csv-stringify/sync";
import type { Reply } from "./route";

type Rows = unknown[][];

/**
 * A spreadsheet splits a UTF-8 file at its language's list separator, which in much of Europe is a semicolon.
 * A UTF-16 one it splits at tabs, in any language.
 */
const DIALECTS = {
  standard: { delimiter: ",", encoding: "utf-8" },
  spreadsheet: { delimiter: "\t", encoding: "utf-16le" },
} as const;

type CsvDialect = keyof typeof DIALECTS;

/** The BOM keeps accents in a spreadsheet, and a name that starts like a formula gets a leading quote. */
async function* encode(
  pages: AsyncIterable<Rows> | Rows[],
  dialect: CsvDialect,
): AsyncGenerator<Buffer> {
  const { delimiter, encoding } = DIALECTS[dialect];
  const options = {
    delimiter,
    escape_formulas: true,
    record_delimiter: "windows",
    quoted_match: /[,;\t]/,
  } as const;
  yield Buffer.from("\ufeff", encoding);
  for await (const rows of pages) yield Buffer.from(stringify(rows, options), encoding);
}

export function csvFile(name: string, rows: Rows): Answer<Reply> {
  return pagedCsvFile(name, [rows], "standard");
}

/** Each page of rows is made only when the one before it has been sent. */
export function pagedCsvFile(
  name: string,
  pages: AsyncIterable<Rows> | Rows[],
  dialect: CsvDialect,
): Answer<Reply> {
  return ok({
    body: Readable.from(encode(pages, dialect), { objectMode: false }),
    download: { name, type: `text/csv; charset=${DIALECTS[dialect].encoding}` },
  });
}
