import { indexBelow, oneOf, readSetup, replay, unwrap } from "@lastmove/engine";
import { applyEvents, Follower, openMatch } from "@lastmove/protocol";
import { expect, test } from "vitest";
import { startNetwork } from "./testing/simulated-network";

const MATCHES = Number(process.env.SIMULATION_MATCHES ?? 2000);
const SEED = Number(process.env.SIMULATION_SEED ?? 1);
const TABLES = 200;
// In most of these a repeated move text would be a legal move again.
const SETUPS = [
  "race 0 to=9 add=1-3",
  "race 0 to=12 add=1-4 misere",
  "nim 2 3",
  "pick 2,2,3,3",
  "cram 2x4",
];

const gist = ({ version, moves, position, status, turn, result, takeback }) =>
  JSON.stringify([version, moves, position, status, turn, result, takeback]);

/** A person at a page: the same `Follower`, with random choices. */
class Person {
  state = {};
  seen = new Set();
  acknowledged = [];
  meant = new Set();

  constructor(network, playerId) {
    Object.assign(this, { network, playerId, random: network.random });
    this.link = network.connect(this);
  }

  onConnect = () => this.follower?.refresh();
  hear = (name, news) => name === "match:event" && this.follower?.receiveEvent(news);
  onAcknowledged = (command, payload, ack) =>
    command === "match:move" &&
    ack.ok &&
    this.acknowledged.push({ ...payload, played: ack.version });

  async insist(command, payload) {
    for (;;) {
      const ack = await this.link.send(command, payload);
      if (ack.error?.code !== "unavailable") return ack;
    }
  }

  async attend(id) {
    this.follower = new Follower(id, this.link, (state) => {
      this.state = state;
      if (state.match) this.seen.add(gist(state.match));
    });
    void this.follower.refresh();
    for (let idle = 1; this.state.match?.status !== "over"; idle++) {
      await this.network.wait(1);
      if (this.#act(id)) idle = 0;
      // The page does this too, for a last event that was lost with no later one to show the gap.
      if (idle % 30 === 29) void this.follower.refresh();
    }
    this.follower.stop();
    this.link.close();
  }

  #act(id) {
    const { match, seat, pending } = this.state;
    if (match?.status !== "playing" || seat === null || pending) return false;
    const luck = this.random();
    if (luck < 0.01) void this.insist("match:takeback", { id, version: match.version });
    else if (luck < 0.0115) void this.insist("match:resign", { id });
    else if (match.takeback?.seat === 1 - seat && luck < 0.6)
      void this.link.send("match:answer-takeback", {
        id,
        version: match.takeback.version,
        accept: luck < 0.45,
      });
    else if (match.turn === seat) {
      const { moves } = unwrap(readSetup(match.position));
      const move = moves.at(indexBelow(this.random, moves.count));
      this.meant.add(`${match.version} ${move}`);
      void this.follower.move(move);
      return true;
    }
    return false;
  }
}

async function playMatch(network, [hostId, friendId], key) {
  const { random } = network;
  const opponent = random() < 0.3 ? "bot" : "friend";
  const people = [hostId, undefined, ...(opponent === "friend" ? [friendId] : [])].map(
    (id) => new Person(network, id),
  );
  const [host, , friend] = people;
  const clock = random() < 0.3 ? { initial: 10, increment: 0 } : undefined;
  const { match } = await host.insist("match:create", {
    setup: oneOf(random, SETUPS),
    opponent,
    first: "random",
    clock,
    key,
  });
  await friend?.insist("match:join", { id: match.id });
  await Promise.all(people.map((person) => person.attend(match.id)));
  return { id: match.id, people };
}

function check({ match, events }, people) {
  const history = new Set(
    events.map((_, at) => gist(applyEvents(openMatch(events[0]), events.slice(1, at + 1)))),
  );
  const steps = unwrap(replay(unwrap(readSetup(match.setup)), match.moves));
  expect(steps.at(-1)?.position.setup ?? match.setup).toBe(match.position);

  for (const { state, seen, acknowledged, meant } of people) {
    expect(gist(state.match), "the client ends with the server's state").toBe(gist(match));
    expect(
      [...seen].filter((shown) => !history.has(shown)),
      "and never showed another",
    ).toEqual([]);
    const lost = acknowledged.filter(
      ({ played, version, move }) =>
        events[played - 1]?.move !== move || events[played - 1].seen !== version,
    );
    expect(lost, "no acknowledged move is lost").toEqual([]);
    // Each move that the person meant accounts for at most one in the log.
    const doubled = events.filter(
      (event) =>
        event.type === "moved" &&
        event.seat === state.seat &&
        !meant.delete(`${event.seen} ${event.move}`),
    );
    expect(doubled, "no move is played twice").toEqual([]);
  }
}

test(`${MATCHES} matches survive lost, repeated and late messages, and restarts`, {
  timeout: 60_000 + 150 * MATCHES,
}, async () => {
  const network = await startNetwork(SEED);
  const newPlayer = async () => (await network.kernel.players.add(network.db)).id;
  const unchecked = [];
  let [begun, checked] = [0, 0];

  async function keepTable(playerIds) {
    while (begun < MATCHES) unchecked.push(await playMatch(network, playerIds, `${begun++}`));
  }
  const tables = [];
  for (let table = 0; table < TABLES; table++) tables.push([await newPlayer(), await newPlayer()]);
  let failure: unknown;
  Promise.all(tables.map(keepTable)).catch((error) => {
    failure = error;
  });

  const kinds = new Set();
  const restart = () => network.restartAfter(30_000);
  for (let tick = 1; checked < MATCHES; tick++) {
    await network.tick(tick % 60 === 0 ? restart : undefined);
    if (failure) throw failure;
    // Only after a restart, so that the log on disk is what is checked.
    for (const { id, people } of tick % 60 === 0 ? unchecked.splice(0) : []) {
      const record = unwrap(await network.kernel.matches.read(id));
      check(record, people);
      for (const { type } of record.events) kinds.add(type);
      checked++;
    }
  }

  expect(Math.min(...Object.values(network.counts))).toBeGreaterThan(0);
  expect([...kinds]).toEqual(
    expect.arrayContaining(["moved", "taken-back", "takeback-declined", "ended"]),
  );
});
