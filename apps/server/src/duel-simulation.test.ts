import { indexBelow, oneOf, readSetup, unwrap } from "@lastmove/engine";
import { expect, test } from "vitest";
import { startNetwork } from "./testing/simulated-network";

const DUELS = Number(process.env.SIMULATION_DUELS ?? 150);
const SEED = Number(process.env.SIMULATION_SEED ?? 1);
const PLAYERS = 40;
const RESTART_EVERY = 90;
/** The network's ticks are short, and a duel has pauses of seconds. */
const EXTRA_MS_A_TICK = 150;

/** Someone who duels through the queue, against bots or in the arena, and now and then leaves or loses their connection. */
class Duellist {
  /** Each result that they were shown, by duel. */
  results = new Map();
  #made = 0;

  constructor(network, playerId, arenaId) {
    Object.assign(this, { network, playerId, arenaId, random: network.random });
    this.link = network.connect(this);
  }

  onConnect() {}
  hear() {}
  onAcknowledged() {}

  async insist(command, payload) {
    for (;;) {
      const ack = await this.link.send(command, payload);
      if (ack.error?.code !== "unavailable") return ack;
    }
  }

  async playUntil(isDone) {
    while (!isDone()) {
      const id = await this.#nextDuel();
      await (id ? this.#attend(id, isDone) : this.network.wait(5));
    }
  }

  async #nextDuel() {
    if (this.arenaId) return (await this.insist("arena:join", { id: this.arenaId })).me?.duel;
    const opponent = this.random() < 0.15 ? "bot" : "anyone";
    const request = {
      opponent,
      game: "fresh",
      rated: true,
      key: `${this.#made++}`,
      clock: opponent === "bot" ? undefined : { initial: 40, increment: 0 },
    };
    return (await this.insist("duel:create", request)).duel.id;
  }

  async #attend(first, isDone) {
    for (let id = first; ; await this.network.wait(1)) {
      const { duel, seat } = await this.insist("duel:watch", { id });
      if (duel.movedTo) id = duel.movedTo;
      else if (duel.result) return this.results.set(id, duel.result);
      else if (duel.status === "waiting" && isDone())
        await this.insist("duel:leave", { id, ifWaiting: true });
      else await this.#act(duel, seat);
    }
  }

  async #act({ id, status, chosen, legs }, seat) {
    const luck = this.random();
    if (luck < 0.002) return this.insist("duel:leave", { id });
    if (luck < 0.005) {
      this.link.close();
      await this.network.wait(oneOf(this.random, [5, 60, 300]));
      this.link = this.network.connect(this);
    } else if (status === "choosing" && !chosen[seat]) {
      await this.insist("duel:choose", { id, first: oneOf(this.random, ["me", "opponent"]) });
    } else if (status === "playing") {
      const { match } = await this.insist("match:watch", { id: legs.at(-1) });
      if (match.turn !== seat) return;
      if (luck > 0.7) return this.insist("match:resign", { id: match.id });
      const { moves } = unwrap(readSetup(match.position));
      await this.insist("match:move", {
        id: match.id,
        version: match.version,
        move: moves.at(indexBelow(this.random, moves.count)),
      });
    }
  }
}

async function newAccount(network, nth) {
  const { id } = await network.kernel.players.add(network.db);
  await network.kernel.naming.claim(network.db, id, `player${nth}`);
  return id;
}

async function check(db, duellists) {
  const all = (table) => db.selectFrom(table).selectAll().execute();
  const [matches, rated, ratings, entrants] = await Promise.all(
    ["matches", "rated_duels", "ratings", "arena_players"].map(all),
  );
  const duels = (await all("duels")).map((row) => ({ ...row, ...JSON.parse(row.state) }));
  const scoreOf = ({ result, creator_id: creatorId }, playerId) =>
    result.winner === null ? 1 : 2 * Number(result.winner === Number(playerId !== creatorId));

  for (const { id, result, legs } of duels) {
    expect(result, "every duel ends").toBeDefined();
    const own = matches.filter((match) => match.owner_id === id);
    for (const leg of legs.filter(({ end }) => end))
      expect(leg.end.winner, "a leg counts as it ended").toBe(
        own.find((match) => match.id === leg.id).winner,
      );
    if (["legs", "time"].includes(result.by)) expect(own, "no leg is played twice").toHaveLength(2);
  }
  for (const { playerId, results } of duellists) {
    const own = duels.filter((duel) => [duel.creator_id, duel.guest_id].includes(playerId));
    for (const [id, result] of results)
      expect(own.find((duel) => duel.id === id).result, "no result that was shown changes").toEqual(
        result,
      );

    const played = own.filter(({ result }) => result.by !== "abort");
    const counted = rated.filter((row) => row.player_id === playerId);
    expect(
      counted.map((row) => `${row.duel_id} ${row.half_points}`).sort(),
      "each rated duel counts once",
    ).toEqual(
      played
        .filter(({ unrated }) => !unrated)
        .map((duel) => `${duel.id} ${scoreOf(duel, playerId)}`)
        .sort(),
    );
    const change = played.reduce(
      (sum, duel) => sum + (duel.ratingChanges?.[Number(duel.creator_id !== playerId)] ?? 0),
      0,
    );
    const { value = 1500, duels: count = 0 } =
      ratings.find((row) => row.player_id === playerId) ?? {};
    expect([Math.round(value), count], "and the changes add up").toEqual([
      1500 + change,
      counted.length,
    ]);

    const scores = played.filter(({ terms }) => terms.arena).map((duel) => scoreOf(duel, playerId));
    const {
      lost = 0,
      drawn = 0,
      won = 0,
    } = entrants.find((row) => row.player_id === playerId) ?? {};
    expect([lost, drawn, won], "an arena counts each duel once").toEqual(
      [0, 1, 2].map((score) => scores.filter((one) => one === score).length),
    );
  }
  return duels;
}

test(`${DUELS} duels, some in an arena, survive a bad network, dropped clients and crashes`, {
  timeout: 120_000 + 1_000 * DUELS,
}, async () => {
  const network = await startNetwork(SEED);
  const playerIds = [];
  while (playerIds.length < PLAYERS) playerIds.push(await newAccount(network, playerIds.length));
  const duellists = [];
  const isDone = () =>
    new Set(duellists.flatMap(({ results }) => [...results.keys()])).size >= DUELS;
  let [isOver, failure] = [false, undefined];

  async function season() {
    const organiser = new Duellist(network, playerIds[0]);
    const { arena } = await organiser.insist("arena:create", { minutes: 240, key: "arena" });
    duellists.push(
      ...playerIds.map(
        (id, nth) => new Duellist(network, id, nth % 2 === 0 ? arena.id : undefined),
      ),
    );
    await Promise.all(duellists.map((duellist) => duellist.playUntil(isDone)));
  }
  season()
    .catch((error) => {
      failure = error;
    })
    .finally(() => {
      isOver = true;
    });

  const restart = () => network.restartAfter(5_000);
  for (let tick = 1; !isOver; tick++) {
    network.time.skip(EXTRA_MS_A_TICK);
    await network.tick(tick % RESTART_EVERY === 0 ? restart : undefined);
  }
  if (failure) throw failure;
  // Everyone has gone, so what is left ends by itself.
  for (let wait = 0; wait < 8; wait++) {
    network.time.skip(3_600_000);
    await network.tick();
  }

  const duels = await check(network.db, duellists);
  expect(Math.min(...Object.values(network.counts))).toBeGreaterThan(0);
  const kinds = duels.flatMap(({ terms, result }) => [
    terms.arena ? "arena" : terms.opponent,
    result.by,
  ]);
  expect([...new Set(kinds)].sort().join(" ")).toBe("abort anyone arena bot forfeit legs time");
});
