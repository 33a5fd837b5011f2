/** Splits a register's text into rows of tidy cells. */
import { parse } from "csv-parse/browser/esm/sync";
import { roleOf } from "./headings";

export type Row = readonly string[];

export interface Table {
  /** All of one length, with no empty row or column. */
  readonly rows: readonly Row[];
  /** Every line reads like "Lovelace, Ada". */
  readonly isSurnameFirst: boolean;
}

/** A comma comes last, because it may be part of a name in a file that uses another. */
const SEPARATORS = ["\t", ";", ","];
const EXCEL_SEPARATOR = /^"?sep=([,;\t|])"?[,;\t]*$/im;
const LIST_MARK = /^(?:\(?\d{1,3}(?:[.):]| [-–])? |\d{1,3}[.)](?=\p{L})|[-–—*•·▪◦‣●○\uf0b7] ?)/u;
/** Joiners are left, because they are spelling in some scripts. */
const INVISIBLE = /(?![\s\u200c\u200d])[\p{Cc}\p{Cf}]|\ufeff/gu;
const LAST_OF_LIST = /(?:^| )(?:and|&|et|und) /;

function split(text: string, delimiter: string): string[][] {
  const options = { delimiter, relax_column_count: true, record_delimiter: "\n" };
  try {
    return parse(text, { ...options, relax_quotes: true, ltrim: delimiter !== "\t" });
  } catch {
    // A quote was never closed, so quotes are taken as text, which the preview then shows.
    return parse(text, { ...options, quote: false });
  }
}

function tidy(cell: string): string {
  return cell.replace(/\s+/g, " ").trim();
}

export function filled(row: Row): string[] {
  return row.filter((cell) => cell !== "");
}

/** The first separator that is on at least half of the lines. */
function separatorOf(text: string): string {
  const lines = text.split("\n").filter((line) => line.trim() !== "");
  const isCommon = (separator: string): boolean =>
    2 * lines.filter((line) => line.trim().includes(separator)).length >= lines.length;
  return SEPARATORS.find(isCommon) ?? (/^"|[,;]"/m.test(text) ? "," : "\t");
}

/** "Ada, Ben and Cleo." */
function namesInLine(row: Row): string[] {
  const names = filled(row);
  if (names.length < 2) return names;
  const last = (names.pop() ?? "").replace(/(\p{L}{3})\.$/u, "$1");
  return [...names, ...filled(last.split(LAST_OF_LIST))];
}

export function readTable(saved: string): Table {
  const whole = saved
    .replace(INVISIBLE, "")
    .replace(/\r\n?|[\v\f\u2028\u2029]/g, "\n")
    .normalize("NFC");
  const text = whole.replace(EXCEL_SEPARATOR, "");
  const separator = EXCEL_SEPARATOR.exec(whole)?.[1] ?? separatorOf(text);
  const read = split(text, separator)
    .map((row) => row.map(tidy))
    .filter((row) => filled(row).length > 0);
  // A lone line is a list of names, however it is separated, unless it is a heading.
  const isOneLine = read.length === 1 && !read.flat().some(roleOf);
  const listed = isOneLine ? read.flatMap(namesInLine).map((name) => [name]) : read;
  const rows = listed.map(([first = "", ...rest]) => [
    /^[^@]*\p{L}[^@]*$/u.test(first) ? first.replace(LIST_MARK, "") : first,
    ...rest,
  ]);
  const used = new Set(rows.flatMap((row) => [...row.keys()].filter((at) => row[at] !== "")));
  const columns = [...used].sort((one, other) => one - other);
  return {
    rows: rows.map((row) => columns.map((at) => row[at] ?? "")),
    isSurnameFirst: separator === "," && columns.length === 2 && !/,\S/.test(text),
  };
}
