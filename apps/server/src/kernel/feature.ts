import type { Jobs } from "../platform/time/jobs";
import type { Handlers } from "./api/command";
import type { Guard } from "./api/guard";
import type { OwnerRules } from "./api/owner";
import type { PlayerData, PlayerHooks } from "./api/player-data";
import type { Route } from "./api/route";
import type { MatchHooks } from "./matches/log/commit";

export interface Hooks extends MatchHooks, PlayerHooks {}

/** What a feature's entry point returns. */
export interface Feature {
  readonly commands?: Handlers;
  readonly routes?: readonly Route[];
  /** Each runs at its interval, on every node. */
  readonly jobs?: Jobs;
  readonly hooks?: Partial<Hooks>;
  /** For a feature that owns matches. */
  readonly owner?: OwnerRules;
  /** For a feature that stores anything about players. */
  readonly playerData?: PlayerData;
  /** For a feature that says who may meet whom. Each question is answered by one feature. */
  readonly guard?: Partial<Guard>;
  /** Called when the bus may have lost news from other nodes, which must then be found in the database. */
  catchUp?(): void;
  /** Runs once, before the server listens. */
  start?(): Promise<unknown>;
}
