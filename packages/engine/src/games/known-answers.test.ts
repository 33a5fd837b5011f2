import { expect, test } from "vitest";
import { movesOf, positionOf, verdictOf } from "../testing/brute-force";
import { course, divideReplies, large } from "../testing/known-answers.json";

test.each([...course, ...divideReplies, ...large])(
  "$setup",
  ({ everyMoveWins, winningMoves, ...known }) => {
    const verdict = verdictOf(known.setup);
    expect(verdict).toMatchObject({ ...known, complete: true });
    const expected = everyMoveWins ? movesOf(positionOf(known.setup)) : winningMoves;
    if (expected) expect(verdict.winningMoves.toSorted()).toEqual(expected.toSorted());
  },
);
