import { expect, test } from "vitest";
import { applyEvent, openMatch } from "./fold";

const invitation = openMatch({
  id: "m",
  version: 1,
  type: "created",
  name: "Calm Otter",
  setup: "nim 2",
  public: true,
  firstRule: "opponent-chooses",
  first: null,
});
const fold = (...events) =>
  events.reduce(
    (match, event) => applyEvent(match, { id: "m", version: match.version + 1, ...event }),
    invitation,
  );
const joined = { type: "joined", name: "Keen Wren", first: null };

test("a match waits until both seats and the first move are settled", () => {
  expect(fold(joined)).toMatchObject({ status: "waiting", turn: null });
  expect(fold(joined, { type: "chosen", first: 1 })).toMatchObject({ status: "playing", turn: 1 });
});

test("a move is taken on trust, so that mending a rule cannot break a stored match", () => {
  const result = { winner: 1, by: "play" };
  const moved = { type: "moved", seat: 1, move: "9:9", position: "anything", turn: null, result };
  expect(fold(joined, { type: "chosen", first: 1 }, moved)).toMatchObject({
    version: 4,
    moves: ["9:9"],
    position: "anything",
    status: "over",
    result,
  });
});

test("an event of an unknown type only raises the version", () => {
  expect(fold({ type: "from-the-future" })).toEqual({ ...invitation, version: 2 });
});
