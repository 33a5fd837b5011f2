import { ok, type Result } from "../base/result";
import { SOLVERS } from "../games/solvers";
import { readTitledLine } from "../notation/game-names";
import type { Line } from "../notation/line";
import { findEntry } from "../rules/state";
import { readSumParts } from "../rules/sum";
import { MisereSearch } from "../solving/misere-search";
import type { Solvable, SolvableGame } from "../solving/solvable";
import { SolvableSum } from "../solving/sum";

const GAMES = SOLVERS.map(({ game }) => game);

export function readSolvableGame(line: Line): Result<SolvableGame> {
  const solver = findEntry(SOLVERS, line.game);
  return solver.ok ? solver.value.read(line) : solver;
}

/** Unlike a position's line, it has a rule as it was typed. */
export function readTypedLine(setup: string): Result<Line> {
  return readTitledLine(setup, GAMES);
}

export function readSolvable(setup: string): Result<Solvable> {
  const line = readTypedLine(setup);
  if (!line.ok) return line;
  const { parts: lines, misere } = line.value;
  if (lines === undefined) return readSolvableGame(line.value);
  const parts = readSumParts(lines, readSolvableGame, ({ position }) => position.game);
  return parts.ok
    ? ok(new SolvableSum(parts.value, misere ? new MisereSearch() : undefined))
    : parts;
}
