/**
 * Cram has no formula, but a board falls into regions whose values add by nim-sum.
 *
 * A full value costs a look at every move. Following Lemoine and Viennot ("Nimbers are inevitable",
 * 2012) the search asks the cheaper question "is this shape's value n?", which the first move to
 * value n refutes. Of a sum, only the smaller regions are valued in full; the largest is asked
 * whether it cancels them.
 */
import type { Budget } from "../../solving/budget";
import { innerColumns, shiftedHigh, shiftedLow } from "./bits";
import { type Shape, shapesOf } from "./shape";
import { type Finding, ShapeTable } from "./table";

/** A sum of regions, reduced to: does `shape` have `value`? No shape stands for an empty board. */
export interface Question {
  readonly shape: Shape | undefined;
  readonly value: number;
}

let sharedTable: ShapeTable | undefined;

function table(): ShapeTable {
  sharedTable ??= new ShapeTable();
  return sharedTable;
}

/** The question whether the shapes' nim-sum is `total`. */
export function ask(shapes: readonly Shape[], total: number, budget: Budget): Question {
  let largest: Shape | undefined;
  for (const shape of shapes)
    if (largest === undefined || shape.moves > largest.moves) largest = shape;
  let value = total;
  for (const shape of shapes) if (shape !== largest) value ^= grundyOf(shape, budget);
  return { shape: largest, value };
}

function findingOf(shape: Shape | undefined): Finding {
  return shape === undefined || shape.mirrored ? ~0 : table().get(shape);
}

/** A finding has no bit for a value above 30, which is simply not remembered. */
function bitFor(value: number): number {
  return value < 31 ? 1 << value : 0;
}

function ruleOut(shape: Shape, values: number): void {
  const finding = table().get(shape);
  if (finding >= 0) table().set(shape, finding | values);
}

/** The answer, if it takes no search. */
export function recall({ shape, value }: Question): boolean | undefined {
  const finding = findingOf(shape);
  if (finding < 0) return ~finding === value;
  return (finding & bitFor(value)) !== 0 ? false : undefined;
}

/** Small shapes first: they are quick to settle, and any one may be the refutation. */
export function byPromise(a: Question, b: Question): number {
  return (a.shape?.moves ?? 0) - (b.shape?.moves ?? 0);
}

export function answer(question: Question, budget: Budget): boolean {
  const known = recall(question);
  const { shape, value } = question;
  if (known !== undefined || shape === undefined) return known === true;

  const holds = !hasMoveTo(shape, value, budget) && !hasValueBelow(shape, value, budget);
  if (holds) table().set(shape, ~value);
  else ruleOut(shape, bitFor(value));
  return holds;
}

export function grundyOf(shape: Shape, budget: Budget): number {
  const finding = findingOf(shape);
  if (finding < 0) return ~finding;
  let value = 0;
  while (!answer({ shape, value }, budget)) value++;
  return value;
}

function hasValueBelow(shape: Shape, bound: number, budget: Budget): boolean {
  for (let value = 0; value < bound; value++) if (answer({ shape, value }, budget)) return true;
  return false;
}

function hasMoveTo(shape: Shape, value: number, budget: Budget): boolean {
  budget.spend(shape.moves);
  const { low, high, stride } = shape;
  const open: Question[] = [];
  let valuesReached = 0;

  // Every move is looked up before any is searched, and every value met is one that the shape lacks.
  const found = someDomino(shape, (coveredLow, coveredHigh) => {
    const question = ask(shapesOf(low ^ coveredLow, high ^ coveredHigh, stride), value, budget);
    const finding = findingOf(question.shape);
    if (finding < 0) valuesReached |= bitFor(~finding ^ question.value ^ value);
    else if ((finding & bitFor(question.value)) === 0) open.push(question);
    return ~finding === question.value;
  });
  ruleOut(shape, valuesReached);
  return found || open.sort(byPromise).some((question) => answer(question, budget));
}

function someDomino(
  { low, high, stride }: Shape,
  test: (low: number, high: number) => boolean,
): boolean {
  const inner = innerColumns(stride);
  const below = (cell: number): number => (cell << (stride - 1)) << 1;
  for (let rest = low & (low >>> 1) & inner; rest !== 0; rest &= rest - 1) {
    if (test(Math.imul(rest & -rest, 3), 0)) return true;
  }
  for (let rest = low & shiftedLow(low, high, stride); rest !== 0; rest &= rest - 1) {
    const cell = rest & -rest;
    if (test(cell | below(cell), cell >>> (32 - stride))) return true;
  }
  for (let rest = high & (high >>> 1) & inner; rest !== 0; rest &= rest - 1) {
    if (test(0, Math.imul(rest & -rest, 3))) return true;
  }
  for (let rest = high & shiftedHigh(high, stride); rest !== 0; rest &= rest - 1) {
    const cell = rest & -rest;
    if (test(0, cell | below(cell))) return true;
  }
  return false;
}
