import type { Random } from "../base/random";
import type { Result } from "../base/result";
import type { Fields } from "../notation/line";
import type { MoveList } from "./moves";
import type { BoardView, Family } from "./views";

/** For the player to move. */
export type Outcome = "win" | "loss" | "draw";

export interface GameOption {
  readonly name: string;
  readonly label: string;
  /** Each kind gets a control of its own, but for `state`, which is only what play has led to. */
  readonly kind: "amounts" | "number" | "text" | "rule" | "choice" | "state";
  /** The words that a `choice` takes. */
  readonly choices?: readonly string[];
  /** The smallest number that it takes. */
  readonly least: number;
  /** An option without a default must be given. */
  readonly default?: string;
}

/** What can be said of a game without a position. */
export interface Game {
  readonly name: string;
  readonly title: string;
  /** Where the title does not name one game, what a part of a sum is called. */
  readonly titleAsPart?: string;
  readonly tagline: string;
  readonly family: Family;
  /** A good first setup. */
  readonly example: string;
  readonly options: readonly GameOption[];
  /** True of every game that the last move decides. */
  readonly allowsMisere: boolean;
  /** What decides a game that the last move does not, if it is not the score. */
  readonly decidedBy?: string;
  /** The number of heaps, where the rules fix it. */
  readonly heapCount?: number;
  /** The two players have different moves, so a position has no Grundy value. */
  readonly partisan?: true;
  /** Its rules come with the setup, so a solver must explore a position before a match starts there. */
  readonly needsVetting?: boolean;
}

/** How large a random setup is: 1 and 2 yield to brute force, 3 and 4 make a good match. */
export type Scale = 1 | 2 | 3 | 4;

/** Called with the steps that some work will take, before it is done. It may throw to stop the work. */
export type Charge = (steps: number) => void;

/** One game. Turns, misère and who has won are written once, in `position.ts`. */
export interface Rules<State, Move> {
  readonly game: Game;
  /** Where the rule comes with the setup, what can be said of the game under that rule. */
  gameAt?(state: State): Game;
  /** The fields hold every option of the game, with defaults filled in. */
  read(fields: Fields): Result<State>;
  write(state: State): Fields;
  /** The text is lower case and has no spaces. */
  readMove(text: string): Result<Move>;
  writeMove(move: Move): string;
  /** Where counting them can cost far more than reading the position, that work is charged. */
  moves(state: State, charge?: Charge): MoveList<Move>;
  /** Where counting all the moves can be costly, the first of them, if there is one. */
  firstMove?(state: State): Move | undefined;
  /** Where even the first move may be out of reach, whether there is known to be none. */
  hasEnded?(state: State, charge?: Charge): boolean;
  /** Judges legality by itself, without listing the moves. */
  play(state: State, move: Move): Result<State>;
  /** Where a move can be written in two ways, the one that `moves` lists. */
  asListed?(move: Move): Move;
  /** In a scoring game, how far the mover is ahead. The game ends when no move is left. */
  lead?(state: State): bigint | undefined;
  /** Where a move can end the game and say who has won, how it has ended for the player to move. */
  declaredOutcome?(state: State): Outcome | undefined;

  /** What a move is, for this position's options. It does not say who wins, so it also serves in a sum. */
  howToMove(state: State): string;
  /** Who wins, in a sentence. */
  goal(state: State, misere: boolean): string;
  /** Where only the `goal` says when play ends, a sentence that says so for a part of a sum. */
  whenFinished?(state: State): string;
  /** Something about this position that whoever wrote it is unlikely to expect. */
  caveat?(state: State): string | undefined;
  /** A legal move as an order, such as "take 2 from heap 1, leaving 5". */
  narrate(state: State, move: Move): string;
  view(state: State): BoardView;
  /** Why no board can show this position, if none can. */
  boardLimit(state: State): string | undefined;
  /** For a game that `needsVetting`: why no board could show the position that a legal move has just led to, if none could. */
  limitAfter?(next: State, move: Move): string | undefined;
  /** Why a match from this position could not be finished, if it could not. */
  lengthLimit?(state: State): string | undefined;
  /** What follows the game's name in a random setup line. */
  random(random: Random, scale: Scale): string;
}

/** The goal of a game that the last move decides. `doesLast` is that move, as in "takes the last stone". */
export function lastMoveGoal(doesLast: string, misere: boolean): string {
  return `Whoever ${doesLast} ${misere ? "loses" : "wins"}.`;
}
