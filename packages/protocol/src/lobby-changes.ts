import type { LiveMatch, Lobby } from "./live";
import type { MatchSummary } from "./match";

export interface ListChanges<Entry> {
  /** The whole list, in order. Left out if that is as it was. */
  readonly ids?: readonly string[];
  /** The entries that are new or different. */
  readonly entries: readonly Entry[];
}

/** What has not changed is left out. */
export interface LobbyChanges {
  readonly challenges?: ListChanges<MatchSummary>;
  readonly live?: ListChanges<LiveMatch>;
  readonly featured?: string | null;
}

function listChanges<Entry extends MatchSummary>(
  before: readonly Entry[],
  after: readonly Entry[],
): ListChanges<Entry> | undefined {
  const known = new Set(before.map((entry) => JSON.stringify(entry)));
  const entries = after.filter((entry) => !known.has(JSON.stringify(entry)));
  const ids = after.map(({ id }) => id);
  if (ids.join() !== before.map(({ id }) => id).join()) return { ids, entries };
  return entries.length > 0 ? { entries } : undefined;
}

function changedList<Entry extends MatchSummary>(
  list: readonly Entry[],
  changes: ListChanges<Entry> | undefined,
): readonly Entry[] {
  if (changes === undefined) return list;
  const byId = new Map([...list, ...changes.entries].map((entry) => [entry.id, entry]));
  return (changes.ids ?? list.map(({ id }) => id)).flatMap((id) => byId.get(id) ?? []);
}

/** Undefined if the two are alike. */
export function lobbyChanges(before: Lobby, after: Lobby): LobbyChanges | undefined {
  const challenges = listChanges(before.challenges, after.challenges);
  const live = listChanges(before.live, after.live);
  const changes = {
    ...(challenges && { challenges }),
    ...(live && { live }),
    ...(after.featured !== before.featured && { featured: after.featured }),
  };
  return Object.keys(changes).length > 0 ? changes : undefined;
}

/** A run of changes may be applied to a lobby that already has the first few of them. */
export function applyLobbyChanges(lobby: Lobby, changes: LobbyChanges): Lobby {
  return {
    challenges: changedList(lobby.challenges, changes.challenges),
    live: changedList(lobby.live, changes.live),
    featured: changes.featured === undefined ? lobby.featured : changes.featured,
  };
}
