import {
  type Cell,
  cellAt,
  cellsHolding,
  FILLED,
  FREE,
  fill,
  type Grid,
  randomGrid,
  writeCell,
} from "../../families/grid";
import { placingMechanics } from "../../families/placing";
import { fail } from "../../result";
import type { Rules } from "../../rules/rules";

function rooksOn(grid: Grid): Cell[] {
  return cellsHolding(grid, FILLED).map((index) => cellAt(grid, index));
}

/** The free cells whose row and column hold no rook. A hole does not shield a cell. */
export function safeCells(grid: Grid): number[] {
  const placed = rooksOn(grid);
  const rows = new Set(placed.map(({ row }) => row));
  const columns = new Set(placed.map(({ column }) => column));
  return cellsHolding(grid, FREE).filter((index) => {
    const { row, column } = cellAt(grid, index);
    return !rows.has(row) && !columns.has(column);
  });
}

export const rooks: Rules<Grid, Cell> = {
  game: {
    name: "rooks",
    title: "Rooks",
    tagline: "Place rooks that never attack each other.",
    family: "grid",
    example: "rooks 7x7",
    options: [],
    allowsMisere: false,
  },
  ...placingMechanics("rook", safeCells),
  play(grid, cell) {
    const next = fill(grid, [cell]);
    const rival = rooksOn(grid).find(
      ({ row, column }) => row === cell.row || column === cell.column,
    );
    return next.ok && rival !== undefined
      ? fail("illegal-move", `The rook on ${writeCell(rival)} attacks ${writeCell(cell)}.`)
      : next;
  },
  rule: () =>
    "Put a rook on a free cell whose row and column hold no rook. Whoever places the last rook wins.",
  random: (random, scale) => randomGrid(random, 1 + scale, 2 * scale + (scale < 2 ? 1 : 0)),
};
