import type { Grid } from "../../families/grid";
import { freeCentre, imageOf, unpairedCells } from "../../solving/half-turn";
import { freeNeighbours } from "./rules";

/** Who can play the mirror: the opponent, or the mover after the `opening` domino. */
export interface Mirror {
  readonly opening?: {
    readonly cells: readonly [number, number];
    readonly takes: "centre" | "image";
  };
}

/**
 * A board whose free cells equal their half-turn is lost if no free cell or domino is its own image:
 * each domino's image is then free and apart from it. So the mover wins if one domino makes the board
 * such. A free centre cell settles nothing.
 */
export function findMirror(grid: Grid): Mirror | undefined {
  if (freeCentre(grid) !== undefined) return undefined;
  const central = centralDomino(grid);
  const [first, second, third] = unpairedCells(grid);
  if (first === undefined)
    return central === undefined ? {} : { opening: { cells: central, takes: "centre" } };
  const isDomino =
    second !== undefined && third === undefined && freeNeighbours(grid, first).includes(second);
  return isDomino && central === undefined
    ? { opening: { cells: [first, second], takes: "image" } }
    : undefined;
}

/** The free domino that is its own image. It takes one odd side and one even. */
function centralDomino(grid: Grid): [number, number] | undefined {
  const first = Math.floor((grid.rows - 1) / 2) * grid.columns + Math.floor((grid.columns - 1) / 2);
  const second = imageOf(grid, first);
  return freeNeighbours(grid, first).includes(second) &&
    freeNeighbours(grid, second).includes(first)
    ? [first, second]
    : undefined;
}
