import { fail, ok, type Problem, type Result } from "../base/result";
import type { Line } from "../notation/line";
import { plain } from "../notation/typing";
import { type MoveList, mapped } from "./moves";
import type { Game, Rules } from "./rules";
import { finalOutcome, type Outcome, writeState } from "./state";
import type { BoardView } from "./views";

/** A position of any game, as the apps see it: text in, text out. */
export interface Position {
  readonly game: Game;
  /** The canonical setup line. */
  readonly setup: string;
  /** The setup line in parts, with every option spelt out. */
  readonly line: Line;
  /** How to move, and who wins. */
  readonly rule: string;
  /** The rule as it stands in a sum, where no part decides who wins. */
  readonly ruleAsPart: string;
  /** In a sum, the games that it adds. None of them is misère: only the whole sum can be. */
  readonly parts?: readonly Position[];
  readonly moves: MoveList<string>;
  /** The first of the moves, found without counting the rest. */
  readonly firstMove: string | undefined;
  /** Once no move is left, how the game has ended for the player to move. */
  readonly ending: Outcome | undefined;
  /** Something about the position that whoever wrote it is unlikely to expect. */
  readonly caveat?: string | undefined;
  /** Too large a position has no board. */
  readonly board: Result<BoardView>;
  /** Why a match cannot start here, if it cannot. */
  readonly unplayable: Problem | undefined;
  /** The canonical text of a move, legal here or not. */
  spell(move: string): Result<string>;
  /** The form in which `moves` and a solver list a move: a split, with its smaller piece first. */
  asListed(move: string): string;
  play(move: string): Result<Step>;
}

export interface Step {
  /** The canonical move text. */
  readonly move: string;
  /** The move as an order, such as "take 2 from heap 1, leaving 5". */
  readonly words: string;
  readonly position: Position;
  /** Why a match may not go on from there, if it may not. Only a rule that was too large to explore can lead to that. */
  limit(): string | undefined;
}

export class RuledPosition<State, Move> implements Position {
  readonly #rules: Rules<State, Move>;
  readonly #state: State;
  readonly #misere: boolean;
  #setup?: string;
  #hasEnded?: boolean;
  #moves?: MoveList<string>;
  #board?: Result<BoardView>;

  constructor(rules: Rules<State, Move>, state: State, misere: boolean) {
    this.#rules = rules;
    this.#state = state;
    this.#misere = misere;
  }

  get game(): Game {
    return this.#rules.gameAt?.(this.#state) ?? this.#rules.game;
  }

  get caveat(): string | undefined {
    return this.#rules.caveat?.(this.#state);
  }

  get setup(): string {
    this.#setup ??= writeState(this.#rules, this.#state, this.#misere);
    return this.#setup;
  }

  get line(): Line {
    return { game: this.game.name, ...this.#rules.write(this.#state), misere: this.#misere };
  }

  get rule(): string {
    return `${this.#rules.howToMove(this.#state)} ${this.#rules.goal(this.#state, this.#misere)}`;
  }

  get ruleAsPart(): string {
    const finish = this.#rules.whenFinished?.(this.#state) ?? "";
    return `${this.#rules.howToMove(this.#state)} ${finish}`.trim();
  }

  get moves(): MoveList<string> {
    this.#moves ??= mapped(this.#rules.moves(this.#state), this.#rules.writeMove);
    return this.#moves;
  }

  get firstMove(): string | undefined {
    if (this.#rules.firstMove === undefined)
      return this.moves.count > 0n ? this.moves.at(0n) : undefined;
    const move = this.#rules.firstMove(this.#state);
    return move === undefined ? undefined : this.#rules.writeMove(move);
  }

  get ending(): Outcome | undefined {
    this.#hasEnded ??= this.#rules.hasEnded?.(this.#state) ?? this.firstMove === undefined;
    return this.#hasEnded ? finalOutcome(this.#rules, this.#state, this.#misere) : undefined;
  }

  get board(): Result<BoardView> {
    if (this.#board === undefined) {
      const limit = this.#rules.boardLimit(this.#state);
      this.#board = limit ? fail("too-large", limit) : ok(this.#rules.view(this.#state));
    }
    return this.#board;
  }

  get unplayable(): Problem | undefined {
    const limit = this.#rules.boardLimit(this.#state) ?? this.#rules.lengthLimit?.(this.#state);
    if (limit !== undefined) return { code: "too-large", message: limit };
    return (
      this.ending && {
        code: "invalid",
        message: this.caveat ?? "This position is finished: it has no move.",
      }
    );
  }

  spell(text: string): Result<string> {
    const move = this.#read(text);
    return move.ok ? ok(this.#rules.writeMove(move.value)) : move;
  }

  asListed(text: string): string {
    const move = this.#read(text);
    return move.ok ? this.#rules.writeMove(this.#rules.asListed?.(move.value) ?? move.value) : text;
  }

  play(text: string): Result<Step> {
    const move = this.#read(text);
    if (!move.ok) return move;
    const next = this.#rules.play(this.#state, move.value);
    if (!next.ok) return next;
    return ok({
      move: this.#rules.writeMove(move.value),
      words: this.#rules.narrate(this.#state, move.value),
      position: new RuledPosition(this.#rules, next.value, this.#misere),
      limit: () => this.#rules.limitAfter?.(next.value, move.value),
    });
  }

  #read(text: string): Result<Move> {
    // A space between digits stays, so that "1:2 3" is refused rather than read as 23.
    const move = this.#rules.readMove(plain(text).replace(/(?<!\d) | (?!\d)/g, ""));
    return move.ok ? move : fail("illegal-move", move.error.message);
  }
}
