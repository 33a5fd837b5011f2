import { gather } from "../base/budget";
import { figure } from "../base/words";

const MOST_NAMED = 20;

/** For the player to move, over all of a table, from 0. */
export interface Counts {
  readonly losing: number;
  readonly winning: number;
  readonly drawn: number;
}

export function countsIn(entries: ArrayLike<number>): Counts {
  let [losing, winning] = [0, 0];
  for (let at = 0; at < entries.length; at++) {
    const entry = entries[at] ?? 0;
    if (entry === 0) losing++;
    else if (entry > 0) winning++;
  }
  return { losing, winning, drawn: entries.length - losing - winning };
}

/** Every losing position of a table, in order, as it is written in a setup. */
export function* losingIn(
  table:
    | { readonly values: ArrayLike<number>; readonly inRows?: true | undefined }
    | { readonly grid: readonly (readonly number[])[] },
): Generator<string> {
  if ("values" in table) {
    for (let size = 0; size < table.values.length; size++)
      if (table.values[size] === 0) yield table.inRows ? `(${size},)` : `${size}`;
    return;
  }
  for (const [a, row] of table.grid.entries())
    for (const [b, entry] of row.entries()) if (entry === 0) yield `(${a},${b})`;
}

export function countsInWords(
  { losing, winning, drawn }: Counts,
  positions: Iterable<string>,
): string {
  const { items, complete } = gather(positions, MOST_NAMED);
  const counts = `Of these ${figure(losing + winning + drawn)} positions, the player to move wins ${figure(winning)}${drawn > 0 ? `, draws ${figure(drawn)}` : ""} and loses ${figure(losing)}`;
  return losing === 0
    ? `${counts}.`
    : `${counts}: ${items.join(", ")}${complete ? "." : " and so on."}`;
}
