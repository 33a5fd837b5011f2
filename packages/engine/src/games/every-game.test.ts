import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { GAMES, oneOf, randomSetup, seededRandom } from "../index";
import { chooseMove } from "../solver";
import {
  after,
  bruteGrundy,
  bruteOutcome,
  bruteWinningMoves,
  movesOf,
  positionOf,
  verdictOf,
} from "../testing/brute-force";
import { smallPosition } from "../testing/samples";
import { SOLVERS } from "./solvers";

test("both registries list the same games", () => {
  expect(SOLVERS.map(({ game }) => game)).toEqual(GAMES);
});

describe.each(GAMES)("$name", (game) => {
  const forSmallPositions = (check, numRuns = 120) =>
    fc.assert(
      fc.property(fc.noShrink(fc.noBias(fc.integer())), (seed) => {
        check(smallPosition(game, seed), seededRandom(seed));
      }),
      { seed: 2026, numRuns },
    );

  test("its example is canonical, playable and of its family", () => {
    const position = positionOf(game.example);
    expect(position.setup).toBe(game.example);
    expect(position.unplayable).toBeUndefined();
    expect(position.board).toMatchObject({ value: { family: game.family } });
  });

  test("random play ends, and every position and move on the way reads back", () => {
    for (let seed = 0; seed < 20; seed++) {
      const random = seededRandom(seed);
      let position = randomSetup(game, random, oneOf(random, [1, 2, 3, 4]));
      for (let played = 0; !position.ending; played++) {
        expect(played).toBeLessThan(200);
        const move = oneOf(random, movesOf(position));
        expect(position.spell(` ${move.toUpperCase()} `)).toEqual({ ok: true, value: move });
        position = after(position, move);
        const reread = positionOf(position.setup);
        expect(reread.setup).toBe(position.setup);
        expect(movesOf(reread)).toEqual(movesOf(position));
      }
    }
  });

  test("the listed moves are distinct, and play accepts nothing that leads elsewhere", () => {
    const inAnyOrder = (position) => position.setup.split(" ").sort().join(" ");
    forSmallPositions((position, random) => {
      const moves = movesOf(position);
      expect(new Set(moves.map((move) => after(position, move).setup)).size).toBe(moves.length);
      const reachable = moves.map((move) => inAnyOrder(after(position, move)));
      const strangers = [
        ...movesOf(randomSetup(game, random, 2)),
        ...moves.flatMap((move) => movesOf(after(position, move))),
      ];
      for (const move of new Set(strangers)) {
        const step = position.play(move);
        if (step.ok) expect(reachable).toContain(inAnyOrder(step.value.position));
        else expect(step.error.code).toBe("illegal-move");
      }
    }, 40);
  });

  test("any text is either a move or a coded refusal", () => {
    const position = positionOf(game.example);
    const text = fc.string({ unit: fc.constantFrom(..."0123459:+-xace ^\0é") });
    fc.assert(
      fc.property(text, (move) => {
        const step = position.play(move);
        if (step.ok)
          expect(position.spell(step.value.move)).toEqual({ ok: true, value: step.value.move });
        else expect(step.error.code).toBe("illegal-move");
      }),
      { seed: 2026, numRuns: 500 },
    );
  });

  test("the solver agrees with brute force", () => {
    forSmallPositions((position) => {
      const verdict = verdictOf(position.setup, { grundy: true });
      expect(verdict.outcome, position.setup).toBe(bruteOutcome(position));
      expect(verdict.winningMoves.toSorted(), position.setup).toEqual(
        bruteWinningMoves(position).sort(),
      );
      expect(verdict.complete).toBe(true);
      const hasValue = !game.partisan && !position.line.misere && verdict.margin === undefined;
      expect(verdict.grundy, position.setup).toBe(
        hasValue ? `${bruteGrundy(position)}` : undefined,
      );
    });
  });

  test("the perfect bot never makes its position worse", () => {
    const opposite = { win: "loss", draw: "draw", loss: "win" };
    forSmallPositions((position, random) => {
      if (position.ending) return;
      const next = after(position, chooseMove(position.setup, "perfect", random));
      expect(bruteOutcome(next), position.setup).toBe(opposite[bruteOutcome(position)]);
    });
  });
});
