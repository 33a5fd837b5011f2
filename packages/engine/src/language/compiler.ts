import { type Place, RuleFault } from "./fault";
import type { Whole } from "./numbers";
import { type Part, type Row, writeBriefly } from "./row";
import type { Kind, Scope } from "./scope";
import type { Expression } from "./syntax";

/** A slot to read, or else something to run. */
export interface Operand {
  readonly slot: number;
  readonly run: (() => Part) | undefined;
}

/** What the compiling of each construct needs for the expressions inside it. Conditions are 1 and 0. */
export interface Compiler {
  readonly scope: Scope;
  kindOf(expression: Expression): Kind;
  part(expression: Expression): () => Part;
  number(expression: Expression): () => Whole;
  row(expression: Expression): () => Row;
  /** For a number. It may turn out to be a row, which the caller must then refuse. */
  operand(expression: Expression): Operand;
}

export function notANumber(place: Place, row?: Row): RuleFault {
  return new RuleFault(
    `This is ${row ? `the row ${writeBriefly(row)}` : "a row"}, where a number is needed. Use an entry such as r[0], or len(r) or sum(r).`,
    place,
  );
}

export function notARow(place: Place, number?: Whole): RuleFault {
  return new RuleFault(
    `This is ${number === undefined ? "a number" : `the number ${writeBriefly(number)}`}, where a row is needed. A row of one is written (5,).`,
    place,
  );
}

export function asNumber(part: Part, place: Place): Whole {
  if (typeof part === "object") throw notANumber(place, part);
  return part;
}

export function asRow(part: Part, place: Place): Row {
  if (typeof part !== "object") throw notARow(place, part);
  return part;
}
