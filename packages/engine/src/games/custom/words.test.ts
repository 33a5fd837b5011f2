import { expect, test } from "vitest";
import { unwrap } from "../../index";
import { positionOf } from "../../testing/brute-force";

const STONE_GAME_IX =
  "(s, ...l, a, ...r) -> ((s+a) % 3, ...l, ...r) if (s+a) % 3 > 0; (s,) -> win if turn == 1";
const KAYLES = "(...l, 1, ...r) -> l | r";
const MERGE = "(...l, a, b, ...r) -> (...l, a + b, ...r)";
const EITHER_END = "(a, ...r) -> r; (...r, a) -> r";
const ANY_ONE = "(...l, a, ...r) -> (...l, ...r)";
const EAT_ONE_OF_EACH = "(...r) -> (x - 1 for x in r if x > 1) if len(r) > 0";

const at = (start, rule) => positionOf(`custom ${start} rule="${rule}"`);

test.each([
  [STONE_GAME_IX, "(0,2,1)", "1:(2,1)", "take the 2 from place 2, so that the row begins 2"],
  [STONE_GAME_IX, "(0,2,1)", "1:(1,2)", "take the 1 from the right end, so that the row begins 1"],
  [STONE_GAME_IX, "(1,3,4)", "1:(1,4)", "take the 3 from place 2"],
  [EAT_ONE_OF_EACH, "(1,2,3)", "1:(1,2)", "turn (1,2,3) into (1,2)"],
  [KAYLES, "(7,8,1,2)", "1:(2,)+(7,8)", "take the 1 from place 3, splitting the row"],
  [KAYLES, "(9,1,2)", "1:(2,)+(9,)", "take the 1 from place 2, splitting the row"],
  [KAYLES, "(9,2,1)", "1:()+(9,2)", "take the 1 from the right end"],
  [MERGE, "(1,2,3,4,5)", "1:(1,2,7,5)", "replace the 3 and 4 from place 3 on with 7"],
  ["(a, ...r, b) -> r", "(1,1,1,1)", "1:(1,1)", "turn (1,1,1,1) into (1,1)"],
  ["(...r, a) -> r", "(5,5,5)", "1:(5,5)", "take the 5 from the right end"],
  [EITHER_END, "(5,5,5)", "1:(5,5)", "take the 5 from either end"],
  [ANY_ONE, "(1,2,2,3)", "1:(1,2,3)", "take the 2 from place 2 or 3"],
  [ANY_ONE, "(1,2,2,2,2)", "1:(1,2,2,2)", "take the 2 from one of several places"],
  [KAYLES, "(1,1,1,1)", "1:(1,)+(1,1)", "take the 1 from place 2 or 3, splitting the row"],
  [`${ANY_ONE} score len(l)`, "(2,2,2,1)", "1:(2,2,1)", "take the 2 from place 3, scoring 2"],
  [
    "(...l, a, b, ...r) -> (...l, ...r)",
    "(1,2,1)",
    "1:(1,)",
    "take the 1 and 2 from the left end, or the 2 and 1 from the right end",
  ],
  ["(...r, a) -> r", "(5,) (1,2)", "2:(1,)", "in row 2, take the 2 from the right end"],
  [
    "(...r, 2) -> (...r, 1, 1)",
    "(3,2)",
    "1:(3,1,1)",
    "replace the 2 from the right end with 1 and 1",
  ],
])("under %s, from %s, %s is told by what it touched", (rule, start, move, words) => {
  const position = at(start, rule);
  const choices = unwrap(position.board).parts.flatMap((part) => part.choices);
  expect(choices.find((choice) => choice.move === move).words).toBe(words);
  expect(unwrap(position.play(move)).words).toBe(words);
});

test("a rule with a goal does not say that the last move wins", () => {
  expect(at("5", "n -> n - 2; 1 -> draw; 3 -> win").rule).toContain(
    "”. Where the rule allows it, a player may claim the win or end the game in a draw. Whoever has no move loses.",
  );
});

test("only a short row that the rule matches whole is a tuple", () => {
  const isTuple = (start, rule) => unwrap(at(start, rule).board).parts[0].isTuple;
  expect(isTuple("(2,3)", "(a, b) -> (a - 1, b)")).toBe(true);
  expect(isTuple("(2,3)", "(...l, a, ...r) -> l | r")).toBe(false);
  expect(isTuple("(1,2,3,4,5)", "(a, b, c, d, e) -> (a - 1, b, c, d, e)")).toBe(false);
});

test("under a rule about a row of one, 0 is that row", () => {
  expect(at("0", "(n,) -> (n + 1,) if n < 5").line.position).toBe("(0,)");
});
