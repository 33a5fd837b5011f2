import {
  commonLevels,
  FRESH,
  fail,
  findGame,
  ladderBotNear,
  ok,
  quoted,
  SUM,
} from "@lastmove/engine";
import {
  type Answer,
  cautiousRating,
  type Payload,
  type Player,
  STARTING_RATING,
} from "@lastmove/protocol";
import {
  CLOSED_TO_STRANGERS,
  type Guard,
  type MatchAccess,
  type Players,
  type Sessions,
  seatOf,
  strangersRefusal,
} from "../../kernel";
import type { Database } from "../../platform/database/database";
import { newId } from "../../platform/database/ids";
import { type DealingDeps, deal } from "./dealing";
import { idForKey, unfinishedOf } from "./lists";
import { type DuelState, type DuelTerms, ifWaitingCalledOff } from "./state";
import type { DuelStore, StoredDuel } from "./store";

const MOST_UNFINISHED = 20;
const NEEDS_ACCOUNT = fail("forbidden", "A rated duel needs an account. A guest can play unrated.");
const SEAT_TAKEN = fail("seat-taken", "Both seats are taken, but you can watch.");

export interface SeatingDeps extends DealingDeps {
  readonly store: DuelStore;
  readonly players: Players;
  readonly sessions: Sessions;
  readonly access: MatchAccess;
  readonly guard: Guard;
  readonly isSchool: boolean;
}

export function readGame(name: string): Answer<string> {
  const game = name === FRESH.name ? ok(undefined) : findGame(name);
  if (!game.ok) return game;
  return game.value === SUM || game.value?.needsVetting
    ? fail(
        "invalid",
        "A duel cannot be at a sum or a custom rule. Fresh games of level 3 and 4 have sums.",
      )
    : ok(game.value?.name ?? FRESH.name);
}

/** The ways into a duel. */
export class Seating {
  readonly #deps: SeatingDeps;

  constructor(deps: SeatingDeps) {
    this.#deps = deps;
  }

  /** The same key again gives the same duel. */
  async create(request: Payload<"duel:create">, playerId: string): Promise<Answer<string>> {
    const { db, players } = this.#deps;
    return players.unlessErased(playerId, async (player) => {
      const earlier = await idForKey(db, playerId, request.key);
      if (earlier !== undefined) return ok(earlier);
      // Whoever asks for an opponent while they have one is taken back to that duel.
      const begun =
        request.opponent === "anyone" &&
        (await unfinishedOf(db, playerId)).find(({ state }) => state.start);
      if (begun) return ok(begun.id);
      const terms = await this.#termsOf(request, player);
      return terms.ok ? this.open(terms.value, playerId, { key: request.key }) : terms;
    });
  }

  /** Needs the creator's lock. `alongside` runs in the same transaction. */
  async open(
    terms: DuelTerms,
    playerId: string,
    more: {
      key?: string | undefined;
      rematchOf?: string;
      alongside?(transaction: Database, id: string): Promise<unknown>;
    },
  ): Promise<Answer<string>> {
    const { db, store, guard, now } = this.#deps;
    const refused = await guard.refusal(playerId);
    if (refused) return refused;
    const unfinished = await unfinishedOf(db, playerId);
    if (unfinished.length >= MOST_UNFINISHED)
      return fail("not-allowed", `You have ${MOST_UNFINISHED} unfinished duels. Leave one first.`);
    const dealt =
      terms.opponent === "bot" ? await deal(this.#deps, terms, [playerId, undefined]) : ok({});
    if (!dealt.ok) return dealt;

    const state: DuelState = {
      terms,
      createdAt: now(),
      unrated: terms.rated === false ? "casual" : undefined,
      choices: [null, null],
      legs: [],
      rematchOf: more.rematchOf,
      ...dealt.value,
    };
    return db.transaction().execute(async (transaction) => {
      // A player has one place in the queue, and gives it up by starting any other duel.
      for (const { id } of unfinished) {
        await store.changeIn(transaction, id, ({ state: own }) =>
          ok({
            state: own.terms.opponent === "anyone" ? ifWaitingCalledOff(own) : own,
          }),
        );
      }
      const id = newId();
      await store.insert(transaction, id, [playerId, undefined], state, more.key);
      await more.alongside?.(transaction, id);
      return ok(id);
    });
  }

  /** Takes the free seat, and begins the duel. `alongside` runs in the same transaction, and may refuse. */
  async join(
    duel: StoredDuel,
    playerId: string,
    alongside?: (transaction: Database) => Promise<Answer<unknown>>,
  ): Promise<Answer<StoredDuel>> {
    const { db, store, players, sessions, access } = this.#deps;
    const [hostId] = duel.playerIds;
    const refusalOf = (latest: StoredDuel): Answer<StoredDuel> | undefined => {
      if (seatOf(latest, playerId) !== null) return ok(latest);
      if (latest.state.start !== undefined) return SEAT_TAKEN;
      return latest.state.result && fail("match-over", "The invitation was withdrawn.");
    };
    return (
      refusalOf(duel) ??
      players.unlessEitherErased(hostId, playerId, async () => {
        const { terms } = duel.state;
        if (terms.rated && (await players.find(playerId))?.username === undefined)
          return NEEDS_ACCOUNT;
        if (
          terms.rated &&
          terms.opponent === "friend" &&
          !(await sessions.onlineAmong([hostId])).has(hostId)
        )
          return fail(
            "not-allowed",
            "A rated duel can begin only while both are here. Ask your friend to open it.",
          );
        const playerIds = [hostId, playerId] as const;
        const dealt =
          (await access.meetingRefusal(duel, playerId)) ??
          (await deal(this.#deps, terms, playerIds));
        if (!dealt.ok) return dealt;
        return db.transaction().execute(async (transaction) => {
          // Both rows are held before either is changed, so that a refusal changes neither.
          const latest = await store.changeIn(transaction, duel.id, ok);
          const settled = latest.ok ? refusalOf(latest.value) : latest;
          if (settled) return settled;
          const done = await alongside?.(transaction);
          if (done?.ok === false) return done;
          return store.changeIn(transaction, duel.id, ({ state }) =>
            ok({ state: { ...state, terms, ...dealt.value }, playerIds }),
          );
        });
      })
    );
  }

  async #termsOf(
    request: Payload<"duel:create">,
    { id, username }: Player,
  ): Promise<Answer<DuelTerms>> {
    const { db, ratings, guard, isSchool } = this.#deps;
    const { opponent, level, clock } = request;
    if (isSchool && opponent === "anyone") return CLOSED_TO_STRANGERS;
    const sheltered = await strangersRefusal(guard, id);
    if (sheltered && opponent === "anyone") return sheltered;
    if (request.rated && username === undefined) return NEEDS_ACCOUNT;
    const game = readGame(request.game);
    if (!game.ok) return game;
    const rating = (await ratings.of(db, [id])).get(id) ?? STARTING_RATING;
    const botLevel =
      typeof level === "string" ? level : ladderBotNear(cautiousRating(rating)).level;
    if (opponent === "bot" && !commonLevels().includes(botLevel))
      return fail("invalid", `There is no level ${quoted(botLevel)}.`);
    return ok({
      opponent,
      game: game.value,
      botLevel: opponent === "bot" ? botLevel : undefined,
      freshLevel: request.freshLevel ?? (typeof level === "number" ? level : undefined),
      clock: clock ?? undefined,
      // Only the queue, which exists to pair by rating, is rated unasked.
      rated: request.rated ?? (opponent === "anyone" ? undefined : false),
      isListed: !isSchool && !sheltered && request.public !== false,
    });
  }
}
