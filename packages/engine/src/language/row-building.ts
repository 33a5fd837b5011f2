import { figure } from "../base/words";
import type { Compiler } from "./compiler";
import { type Place, RuleFault } from "./fault";
import { compileQualifiers } from "./matching";
import type { Meter, Whole } from "./numbers";
import { DEEPEST_ROW, LARGEST_ROW, type Part, Row, writeBriefly } from "./row";
import { STEPS_PER_ENTRY } from "./sets";
import type { Expression, Qualifier } from "./syntax";

export const SHARED_ENTRIES_PER_STEP = 8;
const LONG_NUMBER = 10n ** 120n;
const LONG_NEGATIVE = -LONG_NUMBER;

/** A bigint in a result will be written out in decimal, which is costly when it is long. */
export function paidFor<Value extends Part>(value: Value, meter: Meter): Value {
  if (typeof value === "bigint")
    meter.charge(value > LONG_NUMBER || value < LONG_NEGATIVE ? 2_500 : 50);
  // The rows inside a row are shared, and so cost nothing until they are compared or written.
  else if (typeof value === "object" && value.depth > 1)
    meter.charge(value.size / SHARED_ENTRIES_PER_STEP);
  return value;
}

export function rowLimit({ size, depth }: Pick<Row, "size" | "depth">): string | undefined {
  if (size > LARGEST_ROW)
    return `A row may have ${figure(LARGEST_ROW)} entries at most, with those of the rows in it.`;
  return depth > DEEPEST_ROW ? `Rows may be nested ${DEEPEST_ROW} deep at most.` : undefined;
}

function checked<Extent extends Pick<Row, "size" | "depth">>(extent: Extent, place: Place): Extent {
  const limit = rowLimit(extent);
  if (limit !== undefined) throw new RuleFault(limit, place, "too-large");
  return extent;
}

/** `(a, ...r, b)` */
export function compileListing(
  compiler: Compiler,
  items: readonly Expression[],
  place: Place,
): () => Row {
  const { scope } = compiler;
  const { meter } = scope;
  const [only] = items;
  if (only?.kind === "spread" && items.length === 1) return compiler.row(only.row);
  scope.weight += items.length;
  if (items.every(({ kind }) => kind !== "spread")) {
    const entries = items.map((item) => compiler.part(item));
    return () => {
      const values = new Array<Part>(entries.length);
      for (let at = 0; at < entries.length; at++) values[at] = paidFor(entries[at]?.() ?? 0, meter);
      return checked(new Row(values), place);
    };
  }
  const adders = items.map((item): ((entries: Part[]) => void) => {
    if (item.kind !== "spread") {
      const entry = compiler.part(item);
      return (entries) => entries.push(paidFor(entry(), meter));
    }
    const spread = compiler.row(item.row);
    return (entries) => {
      const row = spread();
      meter.charge(STEPS_PER_ENTRY * row.length);
      if (entries.length + row.length > LARGEST_ROW)
        checked({ size: entries.length + row.length, depth: 1 }, place);
      for (let at = 0; at < row.length; at++) entries.push(paidFor(row.at(at), meter));
    };
  });
  return () => {
    const entries: Part[] = [];
    for (const add of adders) add(entries);
    // A copy has no room to spare, which matters where a million rows are remembered.
    return checked(new Row(entries.slice()), place);
  };
}

/** `(e for x in r if c)` */
export function compileComprehension(
  compiler: Compiler,
  expression: Place & { readonly entry: Expression; readonly qualifiers: readonly Qualifier[] },
): () => Row {
  const { scope } = compiler;
  let entries: Part[] = [];
  const fill = scope.within(() =>
    compileQualifiers(compiler, expression.qualifiers, () => {
      const entry = compiler.part(expression.entry);
      return () =>
        checked({ size: entries.push(paidFor(entry(), scope.meter)), depth: 1 }, expression);
    }),
  );
  return () => {
    entries = [];
    fill();
    return checked(new Row(entries.slice()), expression);
  };
}

/** `r[i]` */
export function entryAt(row: Row, index: Whole, place: Place): Part {
  if (index >= 0 && index < row.length) return row.at(Number(index));
  const advice =
    index < 0 ? "The last is r[len(r) - 1]." : 'They count from 0. Guard it with "if".';
  throw new RuleFault(`${writeBriefly(row)} has no entry ${writeBriefly(index)}. ${advice}`, place);
}
