import { fail, ok, type Random } from "@lastmove/engine";
import { type Answer, type Payload, type Replies, runningSeat } from "@lastmove/protocol";
import type { Caller } from "../api/command";
import { type Guard, KEPT_FROM_STRANGERS, keptFrom } from "../api/guard";
import type { Owner, OwnerRules } from "../api/owner";
import { CLOSED_TO_STRANGERS, type Refused } from "../api/refusals";
import type { SetupChecker } from "../api/solver";
import { ruleIsObjectionable } from "../identity/names/screening";
import type { Players } from "../identity/players";
import { publicName } from "../identity/players";
import type { MatchPresence } from "../presence/match-presence";
import type { PresenceTracker } from "../presence/tracker";
import type { Challenges } from "./challenges";
import { planMatch } from "./creation";
import { snapshotOf } from "./decisions/clocks";
import { presenceOf } from "./decisions/ending";
import { join } from "./decisions/seating";
import type { Acted } from "./matches";
import { type Matches, NOT_FOUND } from "./matches";
import { type MatchRecord, seatOf } from "./record/record";
import { privateOwnerOf } from "./record/terms";

interface MatchAccessDeps {
  readonly matches: Matches;
  readonly challenges: Challenges;
  readonly players: Players;
  readonly tracker: PresenceTracker;
  readonly owners: ReadonlyMap<string, OwnerRules>;
  readonly checker: SetupChecker;
  readonly random: Random;
  readonly guard: Guard;
  readonly isSchool: boolean;
  now(): number;
}

const KEPT_APART = fail("forbidden", "You cannot play this person.");

const UNFIT_RULE = fail(
  "invalid",
  "Strangers would read the names in that rule. Use plain ones, such as n and k.",
);

type Seated = Answer<Replies["match:join"]>;

/** Who may see a match, and the three ways into one. Each way leaves the caller subscribed to it. */
export class MatchAccess {
  readonly #deps: MatchAccessDeps;

  constructor(deps: MatchAccessDeps) {
    this.#deps = deps;
  }

  /** Anyone with its id may see a match, unless it has an owner who says otherwise. */
  async maySee(owner: Owner | undefined, playerId: string | undefined): Promise<boolean> {
    if (owner === undefined) return true;
    if (playerId === undefined) return false;
    return this.#deps.owners.get(owner.kind)?.maySee({ ownerId: owner.id, playerId }) ?? false;
  }

  async read(id: string, playerId: string | undefined): Promise<Answer<MatchRecord>> {
    const record = await this.#deps.matches.read(id);
    return !record.ok || (await this.maySee(privateOwnerOf(record.value), playerId))
      ? record
      : NOT_FOUND;
  }

  async watch(
    id: string,
    caller: Caller<string | undefined>,
    asSpectator = false,
  ): Promise<Answer<Replies["match:watch"]>> {
    const watched = await this.#subscribe(id, caller, asSpectator);
    if (!watched.ok) return watched;
    const { tracker, now } = this.#deps;
    const { record, presence } = watched.value;
    const seat = seatOf(record, caller.playerId);
    if (seat !== null && seat === runningSeat(record.match)) tracker.measureLag(id, record, seat);
    return ok({ match: snapshotOf(record, now()), seat, presence: presenceOf(record, presence) });
  }

  async create(request: Payload<"match:create">, caller: Caller): Promise<Seated> {
    const earlier = await this.#deps.matches.idForKey(caller.playerId, request.key);
    const id = earlier === undefined ? await this.#createAnew(request, caller) : ok(earlier);
    const watched = id.ok ? await this.watch(id.value, caller) : id;
    return watched.ok ? ok({ match: watched.value.match, seat: 0 }) : watched;
  }

  /** Whoever finds the seat taken is left watching. */
  async join(id: string, caller: Caller): Promise<Seated> {
    const { tracker, now } = this.#deps;
    const watched = await this.#subscribe(id, caller, false);
    if (!watched.ok) return watched;
    const acted = await this.#takeSeat(watched.value.record, caller.playerId);
    if (!acted.ok) return acted;
    const { record } = acted.value;
    const seat = seatOf(record, caller.playerId) ?? 1;
    if (seat === runningSeat(watched.value.record.match)) tracker.measureLag(id, record, seat);
    return ok({ match: snapshotOf(record, now()), seat });
  }

  /** Why the player may not begin a match against whoever else sits in this one. */
  async meetingRefusal(
    { playerIds }: Pick<MatchRecord, "playerIds">,
    playerId: string,
  ): Promise<Refused | undefined> {
    const { guard } = this.#deps;
    const apart = await keptFrom(guard, playerId);
    const circle = await guard.circleOf(playerId);
    for (const id of playerIds) {
      if (id === undefined || id === playerId) continue;
      if (circle?.has(id) === false) return KEPT_FROM_STRANGERS;
      const isUnwelcome = apart.has(id) || (await guard.circleOf(id))?.has(playerId) === false;
      if (isUnwelcome || (await guard.refusal(id))) return KEPT_APART;
    }
    return guard.refusal(playerId);
  }

  #takeSeat(before: MatchRecord, playerId: string): Promise<Answer<Acted>> {
    const { matches, challenges, players, random } = this.#deps;
    return players.sharedUnlessErased(playerId, async (player) => {
      const isOpen = seatOf(before, playerId) === null && before.match.seats[1] === null;
      const refused = isOpen && (await this.meetingRefusal(before, playerId));
      if (refused) return refused;
      const joiner = { id: playerId, name: publicName(player) };
      return challenges.accept(before, playerId, () =>
        matches.act(before.match.id, (record) => join(record, joiner, random)),
      );
    });
  }

  /** Reads before subscribing, so that a stranger hears nothing, and again after, so that no event is missed. */
  async #subscribe(
    id: string,
    caller: Caller<string | undefined>,
    asSpectator: boolean,
  ): Promise<Answer<{ record: MatchRecord; presence: MatchPresence }>> {
    const before = await this.read(id, caller.playerId);
    if (!before.ok) return before;
    caller.subscribe(id, { asSpectator, owner: privateOwnerOf(before.value) });
    const presence = await this.#deps.tracker.read(id);
    const after = await this.read(id, caller.playerId);
    if (!after.ok) caller.unsubscribe(id);
    return after.ok ? ok({ record: after.value, presence }) : after;
  }

  async #createAnew(request: Payload<"match:create">, caller: Caller): Promise<Answer<string>> {
    const { matches, challenges, players, checker, guard, isSchool } = this.#deps;
    const creatorId = caller.playerId;
    if (isSchool && request.opponent === "anyone") return CLOSED_TO_STRANGERS;
    const planned = await planMatch(isSchool ? { ...request, public: false } : request, checker, {
      share: creatorId,
      // A session makes its signal when asked, and most matches need no search.
      get signal() {
        return caller.signal;
      },
    });
    if (!planned.ok) return planned;
    const { setup, challenge } = planned.value;
    const isUnfit = setup.includes("rule=") && ruleIsObjectionable(setup);
    if (isUnfit && challenge) return UNFIT_RULE;
    // Their name and any suspension are read only now, since either may have changed during a search.
    return players.sharedUnlessErased(creatorId, async (player) => {
      const refused = await guard.refusal(creatorId);
      if (refused) return refused;
      const isSheltered = player.managed && (await guard.circleOf(creatorId)) !== undefined;
      if (isSheltered && challenge) return KEPT_FROM_STRANGERS;
      const created = {
        ...planned.value,
        name: publicName(player),
        ...((isUnfit || isSheltered) && { public: false }),
      };
      const match = { created, creatorId, key: request.key };
      return created.challenge ? challenges.post(match) : ok(await matches.create(match));
    });
  }
}
