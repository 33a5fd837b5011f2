import { fail, ok, type Problem, type Result } from "../base/result";
import { counted, quoted } from "../base/words";
import { type Line, readParts, sumLine, writeSum } from "../notation/line";
import type { MoveList } from "./moves";
import type { Position, Step } from "./position";
import { lastMoveGoal } from "./rules";
import type { Outcome } from "./state";
import {
  MOST_PARTS_IN_A_MATCH,
  partTitle,
  readSumMove,
  readSumParts,
  SUM,
  sumMoves,
  writeSumMove,
} from "./sum";
import type { BoardView, SumView } from "./views";

/** The position of a line, whether it is a sum or one game. `readGame` reads one game. */
export function readPosition(
  line: Line,
  readGame: (line: Line) => Result<Position>,
): Result<Position> {
  if (line.parts === undefined) return readGame(line);
  const parts = readSumParts(line.parts, readGame, ({ game }) => game);
  return parts.ok ? ok(new SumPosition(parts.value, line.misere)) : parts;
}

/** A move is made in one part, and play ends when no part has a move. A finished part keeps its place. */
export class SumPosition implements Position {
  readonly game = SUM;
  readonly parts: readonly Position[];
  readonly #misere: boolean;
  #moves?: MoveList<string>;
  #board?: Result<BoardView>;

  constructor(parts: readonly Position[], misere: boolean) {
    this.parts = parts;
    this.#misere = misere;
  }

  get setup(): string {
    return writeSum(
      this.parts.map(({ setup }) => setup),
      this.#misere,
    );
  }

  get line(): Line {
    return sumLine(
      this.parts.map(({ line }) => line),
      this.#misere,
    );
  }

  get rule(): string {
    return `${this.ruleAsPart} ${lastMoveGoal("moves last of all", this.#misere)}`;
  }

  get ruleAsPart(): string {
    return "Move in just one game each turn.";
  }

  get moves(): MoveList<string> {
    this.#moves ??= sumMoves(this.parts.map(({ moves }) => moves));
    return this.#moves;
  }

  get firstMove(): string | undefined {
    for (const [index, { firstMove }] of this.parts.entries())
      if (firstMove !== undefined) return writeSumMove(index, firstMove);
    return undefined;
  }

  get ending(): Outcome | undefined {
    if (this.parts.some(({ ending }) => ending === undefined)) return undefined;
    return this.#misere ? "win" : "loss";
  }

  get board(): Result<BoardView> {
    this.#board ??= this.#partsLimit() ?? sumView(this.parts);
    return this.#board;
  }

  get unplayable(): Problem | undefined {
    // A part may be finished already, but it may not be too large.
    const limits =
      this.#partsLimit() ??
      readParts(this.parts, ({ unplayable: error }) =>
        error?.code === "too-large" ? { ok: false, error } : ok(null),
      );
    if (!limits.ok) return limits.error;
    return this.ending && this.parts[0]?.unplayable;
  }

  spell(text: string): Result<string> {
    const read = this.#read(text);
    if (!read.ok) return read;
    const spelt = read.value.part.spell(read.value.move);
    return spelt.ok ? ok(writeSumMove(read.value.index, spelt.value)) : spelt;
  }

  asListed(text: string): string {
    const read = this.#read(text);
    return read.ok
      ? writeSumMove(read.value.index, read.value.part.asListed(read.value.move))
      : text;
  }

  play(text: string): Result<Step> {
    const read = this.#read(text);
    if (!read.ok) return read;
    const { index, part, move } = read.value;
    const step = part.play(move);
    if (!step.ok) return step;
    return ok({
      move: writeSumMove(index, step.value.move),
      words: `in ${partTitle(this.parts, index)}, ${step.value.words}`,
      position: new SumPosition(this.parts.with(index, step.value.position), this.#misere),
      limit: step.value.limit,
    });
  }

  #read(text: string): Result<{ index: number; part: Position; move: string }> {
    const read = readSumMove(text);
    if (read === undefined)
      return fail(
        "illegal-move",
        `${quoted(text)} is not a move. Write the part's number, a slash and the move there, as in 2/1:100.`,
      );
    const part = this.parts[read.index];
    return part === undefined
      ? fail("illegal-move", `This sum has only ${counted(this.parts.length, "part")}.`)
      : ok({ ...read, part });
  }

  #partsLimit(): Result<never> | undefined {
    return this.parts.length > MOST_PARTS_IN_A_MATCH
      ? fail("too-large", `A board shows a sum of at most ${MOST_PARTS_IN_A_MATCH} games.`)
      : undefined;
  }
}

function sumView(parts: readonly Position[]): Result<SumView> {
  const views = readParts(
    [...parts.entries()],
    ([index, part]): Result<SumView["parts"][number]> => {
      const { board } = part;
      if (!board.ok) return board;
      if (board.value.family === "sum") throw new TypeError("A part cannot itself be a sum.");
      return ok({
        title: partTitle(parts, index),
        rule: part.ruleAsPart,
        view: board.value,
        isFinished: part.ending !== undefined,
        move: (move) => writeSumMove(index, move),
      });
    },
  );
  return views.ok ? ok({ family: "sum", parts: views.value }) : views;
}
