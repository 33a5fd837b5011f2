import type { BarsView } from "@lastmove/engine";

/** A piece and where it lay before any break, in squares. */
export interface Slab {
  readonly x: number;
  readonly y: number;
  readonly rows: number;
  readonly columns: number;
}

/** The starting pieces side by side, on as many shelves as keep the whole roughly square. */
export function shelve(pieces: BarsView["pieces"]): Slab[] {
  const area = pieces.reduce(
    (total, { rows, columns }) => total + (rows + 0.5) * (columns + 0.5),
    0,
  );
  const width = Math.sqrt(area) * 1.3;
  let [x, y, nextShelf] = [0, 0, 0];
  return pieces.map((piece) => {
    if (x > 0 && x + piece.columns > width) [x, y] = [0, nextShelf];
    const slab = { x, y, ...piece };
    x += piece.columns;
    nextShelf = Math.max(nextShelf, y + piece.rows);
    return slab;
  });
}

/** The slabs after the break that led to `pieces`, and the index of the first new one. */
export function snap(
  slabs: readonly Slab[],
  pieces: BarsView["pieces"],
): { slabs: Slab[]; broken: number } {
  const broken = slabs.findIndex(
    ({ rows, columns }, at) => rows !== pieces[at]?.rows || columns !== pieces[at]?.columns,
  );
  const [whole, first, second] = [slabs[broken], pieces[broken], pieces[broken + 1]];
  if (!whole || !first || !second) throw new Error("One move breaks one piece in two.");
  const offset =
    first.rows < whole.rows ? { y: whole.y + first.rows } : { x: whole.x + first.columns };
  return {
    slabs: slabs.toSpliced(broken, 1, { ...whole, ...first }, { ...whole, ...second, ...offset }),
    broken,
  };
}

/** Spreading the pieces' centres while they keep their size opens every crack and overlaps nothing. */
export const DRIFT = 0.17;

export function drifted(slab: Slab): Slab {
  return {
    ...slab,
    x: slab.x + DRIFT * (slab.x + slab.columns / 2),
    y: slab.y + DRIFT * (slab.y + slab.rows / 2),
  };
}
