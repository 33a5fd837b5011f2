import { fail, ok, type Result } from "../../base/result";
import { figure, quoted } from "../../base/words";
import { type Whole, whole } from "../../language/numbers";
import { DEEPEST_ROW, type Part, Row } from "../../language/row";
import { rowLimit } from "../../language/row-building";
import { MOST_NUMBERS, readItems, readNumbers } from "../../notation/numbers";
import { powersExceed } from "../../notation/written-size";

const MINUS = /(?<=^|[ ,;])-(?=\d)/g;
const MOST_DIGITS_IN_POWERS = 16_000_000;

interface OpenBracket {
  readonly entries: Part[];
  hasComma: boolean;
}

/** Only a row's entries may be negative. */
export function readEntries(text: string): Result<Whole[]> {
  const numbers = readNumbers(`(${text.replace(MINUS, "")})`);
  const words = numbers.ok && text.includes("-") ? readItems(text) : ok<string[]>([]);
  if (!numbers.ok) return numbers;
  if (!words.ok) return words;
  return ok(
    numbers.value.map((number, at) => whole(words.value[at]?.startsWith("-") ? -number : number)),
  );
}

function readWholes(text: string): Result<Whole[]> {
  const numbers = readNumbers(text);
  return numbers.ok ? ok(numbers.value.map(whole)) : numbers;
}

function closed({ entries, hasComma }: OpenBracket): Result<Part> {
  const [only] = entries;
  if (only !== undefined && entries.length === 1 && !hasComma) return ok(only);
  const row = new Row(entries);
  const limit = rowLimit(row);
  return limit === undefined ? ok(row) : fail("too-large", limit);
}

/** Numbers and rows. As in a rule, `(5,)` is a row of one, and `(5)` is 5. */
export function readParts(text: string): Result<Part[]> {
  if (!/[()]/.test(text)) return readWholes(text);
  const tooMany = fail(
    "too-large",
    `A position may have ${figure(MOST_NUMBERS)} entries, and ${figure(MOST_DIGITS_IN_POWERS)} digits, at most.`,
  );
  if (powersExceed(text, 0, MOST_DIGITS_IN_POWERS)) return tooMany;
  const unpaired = fail(
    "invalid",
    `The brackets in ${quoted(text)} do not pair up. A row looks like (5,2).`,
  );
  const outermost: OpenBracket = { entries: [], hasComma: false };
  const open: OpenBracket[] = [];
  let count = 0;
  for (const [chunk] of text.replace(/^\[|\]$/g, "").matchAll(/[()]|[^()]+/g)) {
    if (chunk === "(") {
      if (open.push({ entries: [], hasComma: false }) > 2 * DEEPEST_ROW)
        return fail("too-large", `Rows may be nested ${DEEPEST_ROW} deep at most.`);
      continue;
    }
    const inner = chunk === ")" ? open.pop() : undefined;
    if (chunk === ")" && inner === undefined) return unpaired;
    const read = inner ? closed(inner) : open.length > 0 ? readEntries(chunk) : readWholes(chunk);
    if (!read.ok) return read;
    const into = open.at(-1) ?? outermost;
    into.hasComma ||= chunk.includes(",");
    for (const part of [read.value].flat()) into.entries.push(part);
    count += Array.isArray(read.value) ? read.value.length : 1;
    if (count > MOST_NUMBERS) return tooMany;
  }
  return open.length > 0 ? unpaired : ok(outermost.entries);
}
