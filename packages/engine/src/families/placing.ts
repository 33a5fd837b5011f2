import { listOf, mapped } from "../rules/moves";
import type { Rules } from "../rules/rules";
import {
  type Cell,
  cellAt,
  type Grid,
  gridView,
  readCell,
  readGrid,
  sidesLimit,
  writeCell,
  writeGrid,
} from "./grid";

/** What every game on a grid shares: its state is the grid. */
export const gridMechanics: Pick<Rules<Grid, never>, "read" | "write" | "boardLimit"> = {
  read: ({ position }) => readGrid(position),
  write: (grid) => ({ position: writeGrid(grid), options: {} }),
  boardLimit: sidesLimit,
};

/** The mechanics of a game in which a move puts a piece on one of the `open` cells. */
export function placingMechanics(
  piece: "token" | "rook",
  open: (grid: Grid) => readonly number[],
): Omit<Rules<Grid, Cell>, "game" | "play" | "rule" | "random"> {
  return {
    ...gridMechanics,
    readMove: readCell,
    writeMove: writeCell,
    moves: (grid) => mapped(listOf(open(grid)), (index) => cellAt(grid, index)),
    narrate: (_, cell) => `put a ${piece} on ${writeCell(cell)}`,
    view: (grid) =>
      gridView(
        grid,
        piece,
        open(grid).map((index) => ({ cells: [index], move: writeCell(cellAt(grid, index)) })),
      ),
  };
}
