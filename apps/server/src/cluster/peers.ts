import type { Entry } from "../matches/record";

/** What nodes tell each other. Any of it may be lost, so all of it is also found in the database. */
export interface PeerNews {
  committed: { readonly id: string; readonly entries: readonly Entry[] };
  /** A player was renamed or erased. */
  "player-changed": { readonly playerId: string };
  /** Someone came to these matches, or left them. */
  visited: { readonly ids: readonly string[] };
}

export interface Peers {
  tell<Kind extends keyof PeerNews>(kind: Kind, news: PeerNews[Kind]): void;
  hear<Kind extends keyof PeerNews>(kind: Kind, listener: (news: PeerNews[Kind]) => void): void;
}

export const NO_PEERS: Peers = { tell() {}, hear() {} };
