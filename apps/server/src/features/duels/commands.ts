import { fail, ok } from "@lastmove/engine";
import type { Answer, Duel, Replies, Seat, Starter } from "@lastmove/protocol";
import { type Caller, type Handlers, seatOf } from "../../kernel";
import type { Legs } from "./legs";
import type { DuelNews } from "./news";
import type { DuelQueue } from "./queue";
import type { Rematches } from "./rematches";
import type { Seating } from "./seating";
import { choiceDeadline, type DuelState, ifWaitingCalledOff, statusOf, withChoice } from "./state";
import type { Changed, DuelStore } from "./store";
import type { DuelViews } from "./views";

interface DuelCommandsDeps {
  readonly store: DuelStore;
  readonly seating: Seating;
  readonly queue: DuelQueue;
  readonly legs: Legs;
  readonly rematches: Rematches;
  readonly views: DuelViews;
  readonly news: DuelNews;
  now(): number;
}

function choose(state: DuelState, seat: Seat, first: Starter, now: number): Answer<Changed> {
  const earlier = state.choices[seat];
  if (earlier !== null)
    return earlier.first === first ? ok({ state }) : fail("stale", "You have already chosen.");
  if (statusOf(state) === "waiting") return fail("not-your-turn", "The duel has not begun.");
  if (state.start === undefined || now >= (choiceDeadline(state) ?? 0))
    return fail("match-over", "The duel is over.");
  return ok({ state: withChoice(state, seat, { first, ms: now - state.start.at }) });
}

export function duelCommands(deps: DuelCommandsDeps): Handlers {
  const { store, seating, queue, legs, rematches, views, news, now } = deps;

  async function watch(
    id: string,
    caller: Caller<string | undefined>,
  ): Promise<Answer<Replies["duel:watch"]>> {
    const duel = await store.find(id);
    if (!duel.ok) return duel;
    news.watch(duel.value, caller);
    const seat = seatOf(duel.value, caller.playerId);
    const first = seat === null ? undefined : duel.value.state.choices[seat]?.first;
    return ok({ duel: await views.of(duel.value), seat, first });
  }

  /** The duel that the caller now sits in, which is another if the queue has moved them. */
  async function seated(id: string, caller: Caller): Promise<Answer<Replies["duel:join"]>> {
    const watched = await watch(id, caller);
    if (!watched.ok) return watched;
    const { duel, seat } = watched.value;
    return duel.movedTo === undefined
      ? ok({ duel, seat: seat ?? 0 })
      : seated(duel.movedTo, caller);
  }

  /** Runs the work if the caller has a seat, and answers with the duel as it then is. */
  async function fromSeat(
    id: string,
    { playerId }: Caller,
    work: (seat: Seat) => Promise<Answer<unknown>>,
  ): Promise<Answer<{ duel: Duel }>> {
    const before = await store.find(id);
    if (!before.ok) return before;
    const seat = seatOf(before.value, playerId);
    if (seat === null) return fail("not-seated", "You have no seat in this duel.");
    const done = await work(seat);
    const after = done.ok ? await store.find(id) : done;
    return after.ok ? ok({ duel: await views.of(after.value) }) : after;
  }

  return {
    "duel:create": {
      limit: "creations",
      async asPlayer(request, caller) {
        const id = await seating.create(request, caller.playerId);
        if (!id.ok) return id;
        if (request.opponent === "anyone") await queue.pairWaiting();
        return seated(id.value, caller);
      },
    },
    "duel:join": {
      limit: "creations",
      async asPlayer({ id }, caller) {
        const duel = await store.find(id);
        if (!duel.ok) return duel;
        // Whoever finds the seat taken is left watching.
        news.watch(duel.value, caller);
        const { terms, rematchOf, start } = duel.value.state;
        const isReserved =
          start === undefined && (terms.opponent === "anyone" || rematchOf !== undefined);
        if (isReserved && seatOf(duel.value, caller.playerId) === null)
          return fail("not-allowed", "That duel is not an open invitation.");
        const joined = await seating.join(duel.value, caller.playerId);
        return joined.ok ? seated(id, caller) : joined;
      },
    },
    "duel:watch": { limit: "watching", asAnyone: ({ id }, caller) => watch(id, caller) },
    "duel:unwatch": {
      limit: "watching",
      async asAnyone({ id }, caller) {
        news.unwatch(id, caller);
        return ok({});
      },
    },
    "duel:choose": {
      limit: "commands",
      asPlayer: ({ id, first }, caller) =>
        fromSeat(id, caller, async (seat) => {
          const chosen = await store.change(id, ({ state }) => choose(state, seat, first, now()));
          if (chosen.ok) await legs.advance(chosen.value);
          return chosen;
        }),
    },
    "duel:leave": {
      limit: "commands",
      asPlayer: ({ id, ifWaiting }, caller) =>
        fromSeat(id, caller, async (seat) =>
          ifWaiting
            ? store.change(id, ({ state }) =>
                ok({
                  state: ifWaitingCalledOff(state),
                }),
              )
            : ok(await legs.leave(id, seat)),
        ),
    },
    "duel:rematch": {
      limit: "creations",
      asPlayer: ({ id, accept = true }, caller) =>
        fromSeat(id, caller, (seat) => rematches.answer(id, seat, accept)),
    },
  };
}
