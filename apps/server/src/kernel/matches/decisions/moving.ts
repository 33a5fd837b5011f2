import { fail, type Outcome, ok, type Position, readSetup, unwrap } from "@lastmove/engine";
import {
  type Answer,
  type MatchResult,
  otherSeat,
  type Payload,
  type Seat,
  seatAt,
} from "@lastmove/protocol";
import { LRUCache } from "lru-cache";
import type { MatchRecord } from "../record/record";
import { clocksAt, isOver, refundAt } from "./clocks";
import { type Decision, type DecisionContext, MATCH_OVER } from "./decision";

/** Reading a position costs more than moving in it, and each move begins where another ended. */
const reached = new LRUCache<string, Position>({
  max: 5_000,
  maxSize: 1_000_000,
  sizeCalculation: (_, setup) => setup.length,
});

export function move(
  record: MatchRecord,
  context: DecisionContext,
  seat: Seat,
  { version, move: text }: Omit<Payload<"match:move">, "id">,
): Answer<Decision> {
  const { match, events } = record;
  const position = reached.get(match.position) ?? unwrap(readSetup(match.position));
  const since = events
    .slice(version)
    .filter((event) => event.type === "moved" || event.type === "taken-back");
  const earlier = since.find(
    (event) => event.type === "moved" && event.seat === seat && event.seen === version,
  );
  if (earlier?.type === "moved") {
    const spelt = position.spell(text);
    if (spelt.ok && spelt.value === earlier.move) return ok({ done: earlier.version });
  }

  if (isOver(record, context)) return MATCH_OVER;
  if (since.length > 0 || version > match.version)
    return fail("stale", "The position had changed by the time that move arrived.");
  if (match.turn === null) return fail("not-your-turn", "The match has not begun.");
  if (match.turn !== seat) return fail("not-your-turn", "It is not your turn.");

  const step = position.play(text);
  if (!step.ok) return step;
  const limit = step.value.limit();
  if (limit !== undefined)
    return fail("too-large", `That move leads to a position that cannot be played here. ${limit}`);
  const { ending, setup } = step.value.position;
  reached.set(setup, step.value.position);
  const next = seatAt(match.first ?? 0, match.moves.length + 1);
  const refund = refundAt(record, context);
  return ok({
    body: {
      type: "moved",
      seat,
      move: step.value.move,
      seen: version,
      position: setup,
      ...(ending === undefined ? { turn: next } : { turn: null, result: resultOf(ending, next) }),
      ...clocksAt(record, context.now, refund + 1000 * (match.clock?.increment ?? 0)),
      ...(refund > 0 && { refund }),
    },
  });
}

function resultOf(ending: Outcome, toMove: Seat): MatchResult {
  return { winner: { win: toMove, loss: otherSeat(toMove), draw: null }[ending], by: "play" };
}
