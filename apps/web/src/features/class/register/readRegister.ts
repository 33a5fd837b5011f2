/** Reads a class register, pasted or saved, into what a teacher checks before enrolling it. */
import { LONGEST_NAME, MOST_PUPILS } from "@lastmove/protocol";
import { columnsByContent, columnsByHeading, countTitles, startsWithHeading } from "./columns";
import { filled, type Row, readTable } from "./table";

/** In characters. */
export const LONGEST_REGISTER = 100_000;
const MOST_LINES = 2_000;
const MOST_CELLS_IN_LINE = 500;
/** How .xlsx, .ods and .numbers files begin, and then .xls, as decoded text. */
const WORKBOOK = ["PK\x03\x04", "ÐÏ\x11à"];

/** The teacher's corrections. What is left out is worked out. */
export interface RegisterChoice {
  readonly columns?: readonly number[] | undefined;
  readonly hasHeading?: boolean | undefined;
}

export interface Problem {
  readonly message: string;
  /** True if it must be mended before enrolling. Otherwise it is only worth a look. */
  readonly isBlocking: boolean;
}

export interface RegisterName {
  readonly name: string;
  /** Its index in `table`. */
  readonly row: number;
  readonly problem?: Problem | undefined;
}

export interface Register {
  /** Rows of one length, the heading included. Empty rows and columns are left out. */
  readonly table: readonly Row[];
  /** The lines above the table, which were passed over. */
  readonly titles: readonly string[];
  readonly hasHeading: boolean;
  /** The columns that make a name, in the order in which they are joined. */
  readonly columns: readonly number[];
  readonly names: readonly RegisterName[];
  /** Those of the register as a whole. */
  readonly problems: readonly Problem[];
  /** There are names, and no problem is blocking. */
  readonly canEnrol: boolean;
}

const blocking = (message: string): Problem => ({ message, isBlocking: true });
const warning = (message: string): Problem => ({ message, isBlocking: false });

function whyUnreadable(text: string): string | undefined {
  if (WORKBOOK.some((start) => text.startsWith(start)))
    return "This is a spreadsheet's own file. Save it as CSV, or copy the names and paste them here.";
  if (text.startsWith("%PDF") || text.startsWith("{\\rtf") || text.includes("\0\0"))
    return "This file is not plain text. Save it as CSV, or copy the names and paste them here.";
  const advice = "Copy only the names of one class.";
  if (text.length > LONGEST_REGISTER)
    return `A register may have at most ${LONGEST_REGISTER.toLocaleString("en")} characters. ${advice}`;
  const lines = text.split(/[\r\n\v\f\u2028\u2029]+/);
  if (lines.length > MOST_LINES)
    return `A register may have at most ${MOST_LINES.toLocaleString("en")} lines. ${advice}`;
  if (lines.some((line) => line.split(/[,;\t|]/).length > MOST_CELLS_IN_LINE))
    return `A line may have at most ${MOST_CELLS_IN_LINE} cells. ${advice}`;
  return undefined;
}

/** A lone cell that reads "Lovelace, Ada" is turned round. */
function nameIn(row: Row, columns: readonly number[]): string {
  const name = filled(columns.map((at) => row[at] ?? "")).join(" ");
  return columns.length === 1 ? name.replace(/^([^,]+?) ?, ?([^,]+)$/, "$2 $1") : name;
}

function problemOf(name: string, isRepeated: boolean): Problem | undefined {
  const { length } = [...name];
  if (/\S@\S/.test(name)) return blocking("This is an e-mail address, not a name.");
  if (/^#[A-Z/0]+[!?]?(?: |$)| #[A-Z]/.test(name))
    return blocking("This holds a spreadsheet's error. Mend that cell's formula.");
  if (length > LONGEST_NAME)
    return blocking(`This name has ${length} characters. Shorten it to ${LONGEST_NAME}.`);
  if (!/[\p{L}\p{N}]/u.test(name)) return blocking("A name needs a letter or a digit.");
  if (/\ufffd|\p{L}\?|\?\p{L}|Ã[^\p{L}\s]/u.test(name))
    return warning("A letter seems to have been lost. Retype it, or save the file as CSV UTF-8.");
  if (isRepeated) return warning("This name is here already, so it will be given a number.");
  if (/\d{3}|\d\p{L}|[,;]/u.test(name)) return warning("This may hold more than a name.");
  return undefined;
}

function namesIn(table: readonly Row[], from: number, columns: readonly number[]): RegisterName[] {
  const seen = new Set<string>();
  return table.flatMap((cells, row) => {
    const name = nameIn(cells, columns);
    if (row < from || name === "") return [];
    const problem = problemOf(name, seen.has(name.toLowerCase()));
    seen.add(name.toLowerCase());
    return [{ name, row, problem }];
  });
}

function countProblem(names: number, rows: number): Problem | undefined {
  if (names === 0) return blocking("No names were found. Choose the column that holds them.");
  if (names > MOST_PUPILS)
    return blocking(`There are ${names} names, and a class holds at most ${MOST_PUPILS} pupils.`);
  if (rows === names) return undefined;
  return warning(
    rows - names === 1
      ? "One row has no name, and is left out."
      : `${rows - names} rows have no name, and are left out.`,
  );
}

/** Blank text gives no names and no problem. */
export function readRegister(text: string, choice: RegisterChoice = {}): Register {
  const refusal = whyUnreadable(text);
  const { rows, isSurnameFirst } = readTable(refusal === undefined ? text : "");
  const titleCount = countTitles(rows);
  const table = rows.slice(titleCount);
  const [top = []] = table;
  const hasHeading = choice.hasHeading ?? startsWithHeading(table);
  const pupils = table.slice(hasHeading ? 1 : 0);
  const headed = hasHeading ? columnsByHeading(top, pupils) : [];
  const columns =
    choice.columns?.filter((at) => at in top) ??
    (headed.length > 0 ? headed : columnsByContent(pupils, isSurnameFirst));
  const names = namesIn(table, hasHeading ? 1 : 0, columns);

  const isGuessed = !choice.columns && headed.length === 0 && top.length > 1 && names.length > 0;
  const problems = [
    refusal === undefined ? undefined : blocking(refusal),
    table.length === 0 ? undefined : countProblem(names.length, pupils.length),
    isGuessed ? warning("No heading says which columns hold the names. Check them.") : undefined,
  ].filter((problem) => problem !== undefined);
  const all = [...problems, ...names.map(({ problem }) => problem)];
  return {
    table,
    titles: rows.slice(0, titleCount).map((row) => filled(row).join(" ")),
    hasHeading,
    columns,
    names,
    problems,
    canEnrol: names.length > 0 && !all.some((problem) => problem?.isBlocking),
  };
}
