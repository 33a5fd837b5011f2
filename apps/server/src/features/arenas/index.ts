import { ok } from "@lastmove/engine";
import type { Answer, ArenaView } from "@lastmove/protocol";
import { ID_SCHEMA } from "@lastmove/protocol/schemas";
import { type Caller, csvFile, type Feature, type Handler, json, route } from "../../kernel";
import { standingRows } from "./csv";
import { Entries, type EntriesDeps } from "./entries";
import { pairEntrants } from "./pairing";
import { ARENA_HOOKS, arenaPlayerData } from "./player-data";
import { pairAll, type RoundsDeps } from "./rounds";
import { ArenaViews, type ViewsDeps } from "./views";

export { countDuel } from "./results";

function arenaRoom(id: string): string {
  return `arena:${id}`;
}

/** For a set time, everyone who is there and free is paired for another duel. */
export function arenasFeature(
  deps: EntriesDeps & RoundsDeps & ViewsDeps,
): Feature & { pairEntrants: typeof pairEntrants } {
  const { db, rooms, isSchool } = deps;
  const [entries, views] = [new Entries(deps), new ArenaViews(deps)];
  /** For each arena that is watched at this node, what was last sent. */
  const sent = new Map<string, string>();

  async function watch(id: string, caller: Caller<string | undefined>): Promise<Answer<ArenaView>> {
    const view = await views.forPlayer(id, caller.playerId);
    if (!view.ok) return view;
    caller.join(arenaRoom(id));
    // This copy may differ from the last one sent, so the next is sent even if it is the same.
    sent.set(id, "");
    return view;
  }

  async function publish(): Promise<void> {
    for (const [id, last] of sent) {
      const view =
        rooms.sizeHere(arenaRoom(id)) > 0 ? await views.forPlayer(id, undefined) : undefined;
      if (!view?.ok) {
        sent.delete(id);
        continue;
      }
      const text = JSON.stringify(view.value.arena);
      if (text !== last) rooms.emitHere(arenaRoom(id), "arena:state", view.value.arena);
      sent.set(id, text);
    }
  }

  const changing = <Name extends "arena:join" | "arena:pause" | "arena:cancel">(
    change: (id: string, playerId: string) => Promise<Answer<unknown>>,
  ): Handler<Name> => ({
    limit: "creations",
    async asPlayer({ id }, caller) {
      const changed = await change(id, caller.playerId);
      return changed.ok ? watch(id, caller) : changed;
    },
  });

  return {
    pairEntrants,
    commands: {
      "arena:create": {
        limit: "identity",
        async asPlayer(request, caller) {
          const id = await entries.create(request, caller.playerId);
          return id.ok ? watch(id.value, caller) : id;
        },
      },
      "arena:watch": { limit: "watching", asAnyone: ({ id }, caller) => watch(id, caller) },
      "arena:unwatch": {
        limit: "watching",
        async asAnyone({ id }, caller) {
          caller.leave(arenaRoom(id));
          return ok({});
        },
      },
      "arena:join": changing((id, playerId) => entries.join(id, playerId)),
      "arena:pause": changing((id, playerId) => entries.pause(id, playerId)),
      "arena:cancel": changing((id, playerId) => entries.cancel(id, playerId)),
    },
    routes: [
      route({
        method: "GET",
        path: "/api/arenas",
        asAnyone: async (_, player) => json(await views.list(player?.id, !isSchool)),
      }),
      route({
        method: "GET",
        path: "/api/arenas/:id",
        schema: ID_SCHEMA,
        async asAnyone({ id }, player) {
          const view = await views.forPlayer(id, player?.id);
          return view.ok ? json(view.value) : view;
        },
      }),
      route({
        method: "GET",
        path: "/api/arenas/:id/results.csv",
        limit: "exports",
        schema: ID_SCHEMA,
        async asAnyone({ id }) {
          const view = await views.forPlayer(id, undefined);
          if (!view.ok) return view;
          return csvFile(
            `arena-${view.value.arena.id}.csv`,
            standingRows(await views.standings(id)),
          );
        },
      }),
    ],
    hooks: ARENA_HOOKS,
    playerData: arenaPlayerData(db),
    jobs: { "pair arenas": [500, () => pairAll(deps)], "arena news": [1_000, publish] },
  };
}
