/** Finds where a register's pupils begin, and which columns hold their names. */
import { isTitle, type Role, roleOf } from "./headings";
import { filled, type Row } from "./table";

const MOST_TITLE_ROWS = 10;

/** A number, a class, a date or an e-mail address. "Ada 2" is a name. */
function isData(cell: string): boolean {
  return /@|^\P{L}*$|\d/u.test(cell.replace(/^(\D{3,}) \d{1,2}$/, "$1"));
}

function isMost(cells: Row, test: (cell: string) => boolean): boolean {
  return 2 * cells.filter(test).length > cells.length;
}

function columnOf(rows: readonly Row[], at: number): string[] {
  return filled(rows.map((row) => row[at] ?? ""));
}

function headingCount(row: Row): number {
  return row.filter(roleOf).length;
}

/** How many rows stand above the table itself, such as the school's name. */
export function countTitles(rows: readonly Row[]): number {
  const counts = rows.slice(0, MOST_TITLE_ROWS + 1).map(headingCount);
  const most = Math.max(0, ...counts);
  // In one column, a later heading may begin a second group, and the names above it must stay.
  const isList = rows[0]?.length === 1;
  if (most > 0 && !isList) return counts.indexOf(most);
  const isAbove = (row: Row, at: number): boolean => {
    const [cell = "", ...others] = filled(row);
    if (others.length > 0 || at >= MOST_TITLE_ROWS) return false;
    if (isList && counts.slice(at + 1, 4).some(Boolean)) return true;
    return !roleOf(cell) && (isTitle(cell) || (!isList && /\d/.test(cell)));
  };
  return Math.max(
    0,
    rows.findIndex((row, at) => !isAbove(row, at)),
  );
}

/** A heading in a language that we do not know still shows: it has a word above numbers or dates. */
export function startsWithHeading([first = [], ...rest]: readonly Row[]): boolean {
  if (headingCount(first) > 0) return true;
  if (rest.length === 0 || first.some((cell) => /[\d@]/.test(cell))) return false;
  return first.some((cell, at) => cell !== "" && rest.every((row) => /[\d@]/.test(row[at] ?? "")));
}

/** Given name first. Empty if the heading names none. */
export function columnsByHeading(heading: Row, pupils: readonly Row[]): number[] {
  const find = (role: Role): number | undefined =>
    [...heading.keys()].find((at) => {
      if (roleOf(heading[at] ?? "") !== role) return false;
      const cells = columnOf(pupils, at);
      return cells.length > 0 && !isMost(cells, isData);
    });
  const [given, surname, whole, name] = [
    find("given"),
    find("surname"),
    find("whole"),
    find("name"),
  ];
  if (given !== undefined && surname !== undefined) return [given, surname];
  if (whole !== undefined) return [whole];
  const parts = surname === undefined ? [given, name] : [name, surname];
  return parts.filter((at) => at !== undefined);
}

/** The first column that looks like names, and the next too if the first holds only a part of each. */
export function columnsByContent(pupils: readonly Row[], isSurnameFirst: boolean): number[] {
  const width = pupils[0]?.length ?? 0;
  if (width === 1) return [0];
  const holdsNames = (at: number): boolean => {
    const cells = columnOf(pupils, at);
    // A house or a sex repeats far more than a name does.
    const isVaried = 2 * new Set(cells).size > pupils.length;
    const isCode = (cell: string): boolean => /^([a-z]|(fe)?male|boy|girl|yes|no)$/i.test(cell);
    return isVaried && !isMost(cells, (cell) => isData(cell) || /\d/.test(cell) || isCode(cell));
  };
  const first = [...Array(width).keys()].find(holdsNames);
  if (first === undefined) return [];
  const [left, right] = [columnOf(pupils, first), columnOf(pupils, first + 1)];
  const isWhole = !isSurnameFirst && isMost(left, (cell) => cell.includes(" "));
  if (isWhole || !holdsNames(first + 1)) return [first];
  const isCapitals = (cell: string): boolean => !/\p{Ll}/u.test(cell);
  const [isLeftCapitals, isRightCapitals] = [isMost(left, isCapitals), isMost(right, isCapitals)];
  const isSwapped = isLeftCapitals === isRightCapitals ? isSurnameFirst : isLeftCapitals;
  return isSwapped ? [first + 1, first] : [first, first + 1];
}
