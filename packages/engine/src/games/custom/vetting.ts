import { attempt, type Budget, ifInReach, OutOfReach } from "../../base/budget";
import { oneOf, seededRandom } from "../../base/random";
import { RecentCache } from "../../base/recent-cache";
import { unwrap } from "../../base/result";
import { MOST_MOVES_AT_QUICKEST, quickestLimit } from "../../families/stones";
import { RuleFault } from "../../language/fault";
import { GraphSearch } from "../../language/graph-search";
import type { Option } from "../../language/moves";
import { PartMap } from "../../language/part-map";
import { byPart, type Part, Row, sizeOfPart, writeBriefly } from "../../language/row";
import { each } from "../../rules/moves";
import { boardLimit, listWithin, MOST_PARTS_ON_BOARD, MOST_STEPS_ON_BOARD } from "./moves";
import { afterMove, type Custom, type PartMove, writeCustom } from "./state";

/** A rule too large to explore is played through so many times, at random. */
const TRIAL_MATCHES = 20;
/** Of the whole budget, which the caller sets at 5,000,000. */
const STEPS_TO_EXPLORE = 3_000_000;
const STEPS_FOR_THE_LONGEST = 1_000_000;

/** The steps that each took. A start is vetted for each side that a bot may take, and for each pupil of a class. */
const exploredStarts = new RecentCache<number>();

interface Extent {
  /** The fewest moves in which it can be played out. */
  readonly quickest: number;
  /** The most parts that it can fall into. */
  readonly widest: number;
}

function refuse(limit: string | undefined): void {
  if (limit !== undefined) throw new RuleFault(limit, undefined, "too-large");
}

function together(extents: readonly Extent[]): Extent {
  return extents.reduce((a, b) => ({
    quickest: a.quickest + b.quickest,
    widest: a.widest + b.widest,
  }));
}

function keyOf({ parts, turn, after }: Custom): Part | string {
  return after ?? new Row([turn, ...parts.toSorted(byPart)]);
}

function write({ parts }: Custom): string {
  return parts.map(writeBriefly).join(" ");
}

/** It throws unless a board can show the position, and a move in it can be checked quickly. */
function checkedMoves(state: Custom, budget: Budget): (PartMove & Option)[] {
  refuse(boardLimit(state, budget.charge));
  return (state.after ? [] : state.parts).flatMap((one, part) => {
    const options = unwrap(listWithin(state, one, { limit: MOST_STEPS_ON_BOARD }));
    // A constant set is not run, so its moves have not been charged for yet.
    const stepsPerMove = (state.program.amounts ? 7 : 1) + sizeOfPart(one) / 8;
    budget.spend(40 + Number(options.count) * stepsPerMove);
    return [...each(options)].map((option) => ({ part, ...option }));
  });
}

/** Where values add, each part is explored alone. */
function apart(state: Custom): Custom[] {
  return state.program.hasValues && state.parts.length !== 1
    ? state.parts.map((part) => ({ ...state, parts: [part] }))
    : [state];
}

function exploreAll(start: Custom, budget: Budget): void {
  const search = new GraphSearch<Custom, Extent>({
    keyOf: start.program.hasValues ? ({ parts }) => parts[0] ?? 0 : keyOf,
    write,
    movesOf: (state, share) =>
      checkedMoves(state, share).map((move) => apart(afterMove(state, move, move.score))),
    conclude(moves, extentOf) {
      const extents = moves.map((states) => together(states.map(extentOf)));
      return {
        quickest:
          extents.length === 0
            ? 0
            : 1 + extents.map(({ quickest }) => quickest).reduce((a, b) => Math.min(a, b)),
        widest: extents.reduce((most, { widest }) => Math.max(most, widest), 1),
      };
    },
  });
  const { quickest, widest } = together(apart(start).map((state) => search.factOf(state, budget)));
  if (widest > MOST_PARTS_ON_BOARD)
    refuse(
      `Play could split this into more than the ${MOST_PARTS_ON_BOARD} parts that a board shows.`,
    );
  refuse(quickestLimit(BigInt(quickest)));
}

/** A remembered start costs its steps again. A sum's parts share a budget, and asking twice must not stretch it. */
function exploreOnce(start: Custom, budget: Budget, mostSteps: number): void {
  const share = budget.share(mostSteps);
  const steps = exploredStarts.get(JSON.stringify(writeCustom(start)), () => {
    exploreAll(start, share);
    return share.spent;
  });
  budget.spendRemembered(steps - share.spent);
}

/** Plays one match, in which no move may lead back to an earlier position. Gives where it had got to, if it did not end. */
function playThrough(
  start: Custom,
  choose: (next: Custom[]) => Custom,
  budget: Budget,
): Custom | undefined {
  const met = new PartMap<true>();
  let state = start;
  for (let played = 0; played <= MOST_MOVES_AT_QUICKEST; played++) {
    const now = state;
    met.set(keyOf(now), true);
    const next = checkedMoves(now, budget).map((move) => afterMove(now, move, move.score));
    if (next.length === 0) return undefined;
    budget.spend(next.length * now.parts.length);
    const again = next.find((one) => met.get(keyOf(one)));
    if (again)
      throw new RuleFault(
        `The rule loops, so play need never end: it can come back to ${write(again)}.`,
      );
    state = choose(next);
  }
  return state;
}

function bySize(one: Custom, other: Custom): number {
  const sizeOf = ({ parts, after }: Custom): Part => (after ? 0 : new Row(parts.toSorted(byPart)));
  return byPart(sizeOf(one), sizeOf(other));
}

/** A long match is no fault while the position shrinks. One in which it grows may be endless. */
function tryLongest(start: Custom, budget: Budget): void {
  const largest = (next: Custom[]): Custom =>
    next.reduce((most, one) => (bySize(one, most) > 0 ? one : most));
  const reached = ifInReach(() => playThrough(start, largest, budget.share(STEPS_FOR_THE_LONGEST)));
  if (reached && bySize(reached, start) > 0)
    refuse(`Play from here can keep growing, to ${write(reached)} and beyond. It may never end.`);
}

function tryAtRandom(start: Custom, seed: number, budget: Budget): void {
  const random = seededRandom(seed);
  if (playThrough(start, (next) => oneOf(random, next), budget))
    refuse("This rule is too large to explore, and a trial match of it did not end.");
}

/**
 * Explores every position that a match can reach, and throws if any could loop, fail, or be slow to check. If
 * there are too many, and the match is between two people, trial matches must pass instead.
 */
export function vet(start: Custom, budget: Budget, hasBot: boolean): void {
  const explored = attempt(() =>
    exploreOnce(start, budget, hasBot ? Number.POSITIVE_INFINITY : STEPS_TO_EXPLORE),
  );
  if (!(explored instanceof OutOfReach)) return;
  if (hasBot) throw explored;
  tryLongest(start, budget);
  tryAtRandom(start, 0, budget);
  // One whole match is needed. The rest are played while the budget lasts.
  for (let seed = 1; seed < TRIAL_MATCHES; seed++)
    if (attempt(() => tryAtRandom(start, seed, budget)) instanceof OutOfReach) return;
}
