import { type Guard, NO_GUARD } from "./api/guard";
import type { OwnerRules } from "./api/owner";
import type { PlayerData } from "./api/player-data";
import type { Feature, Hooks } from "./feature";

/** The features as the kernel sees them: each of its questions and hooks, put to all of them in turn. */
export class Registry {
  readonly #features: Feature[] = [];
  #guard = NO_GUARD;
  readonly owners: Map<string, OwnerRules> = new Map();

  readonly hooks: Hooks = {
    matchCreated: (...given) => this.#runHook((hooks) => hooks.matchCreated?.(...given)),
    matchFinished: (...given) => this.#runHook((hooks) => hooks.matchFinished?.(...given)),
    playerErased: (...given) => this.#runHook((hooks) => hooks.playerErased?.(...given)),
    playerMerged: (...given) => this.#runHook((hooks) => hooks.playerMerged?.(...given)),
  };

  readonly guard: Guard = {
    refusal: (playerId) => this.#guard.refusal(playerId),
    nameRefusal: (playerId, name) => this.#guard.nameRefusal(playerId, name),
    keptApart: (...given) => this.#guard.keptApart(...given),
    circleOf: (playerId) => this.#guard.circleOf(playerId),
  };

  readonly playerData: Required<PlayerData> = {
    exportFor: async (id) =>
      Object.assign({}, ...(await this.#ask(async (data) => data.exportFor?.(id)))),
    keptAmong: async (ids) => (await this.#ask(async (data) => data.keptAmong?.(ids) ?? [])).flat(),
  };

  add(feature: Feature): void {
    this.#features.push(feature);
    if (feature.owner) this.owners.set(feature.owner.kind, feature.owner);
    this.#guard = { ...this.#guard, ...feature.guard };
  }

  catchUp(): void {
    for (const feature of this.#features) feature.catchUp?.();
  }

  async #runHook(run: (hooks: Partial<Hooks>) => Promise<void> | undefined): Promise<void> {
    for (const { hooks } of this.#features) if (hooks) await run(hooks);
  }

  #ask<Value>(ask: (data: PlayerData) => Promise<Value>): Promise<Value[]> {
    return Promise.all(this.#features.flatMap(({ playerData }) => playerData ?? []).map(ask));
  }
}
