import { fail, ok } from "@lastmove/engine";
import type { Answer, Match, Seat } from "@lastmove/protocol";
import type { BotPool } from "../bots/pool";
import type { Players } from "../players/players";
import type { Caller, Handlers } from "../sockets/command";
import { planMatch } from "./creation";
import { choose, type Decision, join, move, resign } from "./decisions";
import type { Matches } from "./matches";
import { type MatchRecord, seatOf } from "./record";

interface Parts {
  readonly matches: Matches;
  readonly players: Players;
  readonly pool: BotPool;
}

export function matchCommands({ matches, players, pool }: Parts): Handlers {
  /** Subscribes before it reads, so that no event falls between the snapshot and the news. */
  async function watch(
    id: string,
    caller: Caller<string | undefined>,
  ): Promise<Answer<{ match: Match; seat: Seat | null }>> {
    caller.subscribe(id);
    const record = await matches.read(id);
    if (record.ok)
      return ok({ match: record.value.match, seat: seatOf(record.value, caller.playerId) });
    caller.unsubscribe(id);
    return record;
  }

  async function fromSeat(
    id: string,
    { playerId }: Caller,
    decide: (record: MatchRecord, seat: Seat) => Answer<Decision>,
  ): Promise<Answer<{ version: number }>> {
    const acted = await matches.act(id, (record) => {
      const seat = seatOf(record, playerId);
      return seat === null
        ? fail("not-seated", "You have no seat in this match.")
        : decide(record, seat);
    });
    return acted.ok ? ok({ version: acted.value.version }) : acted;
  }

  return {
    "match:create": {
      allowance: "creations",
      async asPlayer(request, caller) {
        let id = await matches.idForKey(caller.playerId, request.key);
        if (id === undefined) {
          const created = await planMatch(
            request,
            (await players.find(caller.playerId)).name,
            pool,
          );
          if (!created.ok) return created;
          id = await matches.create(created.value, caller.playerId, request.key);
        }
        const watched = await watch(id, caller);
        return watched.ok ? ok({ match: watched.value.match, seat: 0 }) : watched;
      },
    },
    "match:join": {
      allowance: "commands",
      async asPlayer({ id }, caller) {
        // Whoever finds the seat taken is left watching.
        const watched = await watch(id, caller);
        if (!watched.ok) return watched;
        const player = await players.find(caller.playerId);
        const acted = await matches.act(id, (record) => join(record, player, Math.random));
        return acted.ok
          ? ok({ match: acted.value.record.match, seat: watched.value.seat ?? 1 })
          : acted;
      },
    },
    "match:watch": { allowance: "commands", asAnyone: ({ id }, caller) => watch(id, caller) },
    "match:unwatch": {
      allowance: "commands",
      async asAnyone({ id }, caller) {
        caller.unsubscribe(id);
        return ok({});
      },
    },
    "match:choose": {
      allowance: "commands",
      asPlayer: ({ id, first }, caller) =>
        fromSeat(id, caller, (record, seat) => choose(record, seat, first)),
    },
    "match:move": {
      allowance: "moves",
      asPlayer: (payload, caller) =>
        fromSeat(payload.id, caller, (record, seat) => move(record, seat, payload)),
    },
    "match:resign": {
      allowance: "commands",
      asPlayer: ({ id }, caller) => fromSeat(id, caller, resign),
    },
  };
}
