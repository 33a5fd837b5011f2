import { attempt, Budget, gather, ifInReach, OutOfReach, type Stop } from "../base/budget";
import type { Result } from "../base/result";
import { catchRuleFault } from "../language/fault";
import type { Reason } from "../reasons/reasons";
import { explain } from "../reasons/words/explain";
import type { Outcome } from "../rules/state";
import { findReplies, type Replies } from "../solving/replies";
import type { Solvable } from "../solving/solvable";
import { type Conjecture, conjectureFor } from "./conjecture";
import { readSolvable } from "./read";

const MOST_WINNING_MOVES = 1_000;
/** What may be spent on extras that were not asked for, such as a Grundy value. */
const CHEAP_STEPS = 100_000;

/** For the player to move. It holds only what JSON can. */
export interface Verdict extends Partial<Replies> {
  readonly setup: string;
  readonly outcome: Outcome | "unknown";
  readonly grundy?: string;
  readonly margin?: string;
  /** In a scoring game, a move that reaches the margin. In any other that is drawn, one that keeps the draw. */
  readonly bestMove?: string;
  readonly winningMoves: readonly string[];
  /** Whether `winningMoves` holds them all. */
  readonly complete: boolean;
  readonly reasons: readonly Reason[];
  readonly explanation: string;
  /** Only with `unknown`. */
  readonly conjecture?: Conjecture;
}

export interface SolveOptions {
  /** Work out the Grundy value even where that is costly. */
  readonly grundy?: boolean;
  /** Find one winning move rather than all, and no replies. In a search this is far quicker. */
  readonly brief?: boolean;
  readonly stop?: Stop;
}

export function solve(setup: string, options: SolveOptions = {}): Result<Verdict> {
  const solvable = readSolvable(setup);
  return solvable.ok ? catchRuleFault(() => verdictOf(solvable.value, options)) : solvable;
}

function* firstOnly(moves: Iterable<string>): Generator<string> {
  const [first] = moves;
  if (first === undefined) return;
  yield first;
  throw new OutOfReach("The other winning moves were not looked for.");
}

function verdictOf(solvable: Solvable, options: SolveOptions): Verdict {
  const { position } = solvable;
  const budget = new Budget(options.stop);
  const analysis = attempt(() => solvable.analyse(budget, options.grundy || !options.brief));
  if (analysis instanceof OutOfReach) {
    const reasons: Reason[] = [{ kind: "search", gaveUp: analysis.message, parts: [], omitted: 0 }];
    const guess = conjectureFor(position);
    return {
      setup: position.setup,
      outcome: "unknown",
      winningMoves: [],
      complete: false,
      reasons,
      explanation: [explain({ position, outcome: "unknown", reasons }), guess?.words]
        .filter(Boolean)
        .join(" "),
      ...(guess && { conjecture: guess.conjecture }),
    };
  }

  const { outcome, margin } = analysis;
  const grundy =
    analysis.grundy ??
    ifInReach(() => analysis.findGrundy?.(options.grundy ? budget : budget.share(CHEAP_STEPS)));
  const moves = analysis.winningMoves(budget);
  const winning = gather(options.brief ? firstOnly(moves) : moves, MOST_WINNING_MOVES);
  // Its own budget: a verdict has its reason even if the moves have used up the time.
  const reasons = analysis.reasons(new Budget(undefined, CHEAP_STEPS));
  const move = analysis.bestMove ?? winning.items[0];
  return {
    setup: position.setup,
    outcome,
    ...(grundy !== undefined && { grundy: `${grundy}` }),
    ...(margin !== undefined && { margin: `${margin}` }),
    winningMoves: winning.items,
    complete: winning.complete,
    reasons,
    ...(analysis.bestMove !== undefined && { bestMove: analysis.bestMove }),
    ...(outcome === "loss" && !options.brief && findReplies(solvable, budget)),
    explanation: explain({ position, outcome, reasons, move }),
  };
}
