import { readSetup, unwrap } from "@lastmove/engine";
import { INTERVAL_MS } from "@lastmove/protocol";
import { expect, test } from "vitest";
import { PASSWORD, signUp } from "../../testing/accounts";
import {
  beginDuel,
  bestMove,
  chooseBoth,
  duelOf,
  playLeg,
  quickDuel,
  ratingOf,
  rightChoice,
} from "../../testing/duels";
import { FakeTime } from "../../testing/fake-time";
import { codeOf, useSite } from "../../testing/site";

const time = new FakeTime();
const site = useSite({ time });
const guests = async () => [await site.guest(), await site.guest()];
const accounts = async () => Promise.all((await guests()).map((guest) => signUp(guest)));

test("the setups are secret until both sit, and a choice until the legs", async () => {
  const [host, friend] = await guests();
  const request = { opponent: "friend", game: "fresh", key: "once" };
  const [{ duel, seat }, again] = await Promise.all(
    [0, 1].map(() => host.must("duel:create", request)),
  );
  const { id } = duel;
  expect([seat, again.duel.id, duel.status, duel.setups]).toEqual([0, id, "waiting", undefined]);
  expect(await codeOf(host.send("duel:choose", { id, first: "me" }))).toBe("not-your-turn");

  const rivals = [friend, await site.guest(), await site.guest()];
  const codes = await Promise.all(rivals.map((rival) => codeOf(rival.send("duel:join", { id }))));
  expect(codes.toSorted()).toEqual(["ok", "seat-taken", "seat-taken"]);
  const [seated, stranger] = [rivals[codes.indexOf("ok")], rivals[codes.indexOf("seat-taken")]];
  expect(await codeOf(stranger.send("duel:choose", { id, first: "me" }))).toBe("not-seated");

  const choose = (first) => codeOf(host.send("duel:choose", { id, first }));
  expect([await choose("opponent"), await choose("opponent"), await choose("me")]).toEqual([
    "ok",
    "ok",
    "stale",
  ]);
  const seen = await seated.must("duel:watch", { id });
  expect(seen).toMatchObject({
    seat: 1,
    duel: { status: "choosing", chosen: [true, false], legs: [] },
  });
  expect(JSON.stringify(seen)).not.toContain(':"opponent"');

  const { legs, setups } = (await seated.must("duel:choose", { id, first: "me" })).duel;
  expect(await site.connect().must("match:watch", { id: legs[0] })).toMatchObject({
    match: {
      setup: setups[0],
      first: 1,
      duel: { id, leg: 0, rated: false },
      clock: { initial: 90 },
    },
  });
});

test.each([
  [[3_000, 1_000], 1],
  [[1_000, 3_000], 0],
  [[0, 0], null],
])(
  "two who know the rule win a leg each, and at %j ms a move the winner is %s",
  async (ms, winner) => {
    const players = await guests();
    const { id } = await chooseBoth(players, await beginDuel(players));
    const sent = [];
    const spectator = site.connect();
    spectator.socket.on("duel:state", (duel) => sent.push(duel));
    await spectator.must("duel:watch", { id });
    for (const _ of [0, 1]) await playLeg(time, players, id, ms);

    const duel = await duelOf(spectator, id);
    expect(duel).toMatchObject({
      legWinners: [0, 1],
      score: [1, 1],
      result: { winner, by: "time" },
    });
    await expect.poll(() => sent.at(-1)).toEqual(duel);
  },
);

test("a wrong choice costs the leg, and time spent on choosing counts", async () => {
  const players = await guests();
  const { id, setups } = await beginDuel(players);
  await players[0].must("duel:choose", {
    id,
    first: rightChoice(setups[0]) === "me" ? "opponent" : "me",
  });
  time.skip(7_000);
  await players[1].must("duel:choose", { id, first: rightChoice(setups[1]) });
  for (const _ of [0, 1]) await playLeg(time, players, id);
  expect(await duelOf(players[0], id)).toMatchObject({
    score: [0, 2],
    used: [0, 7_000],
    result: { winner: 1, by: "legs" },
  });
});

test("a leg has no takeback, abort or rematch of its own, and its players can be reported", async () => {
  const players = await guests();
  const {
    legs: [id],
  } = await chooseBoth(players, await beginDuel(players));
  for (const command of ["match:takeback", "match:abort", "match:rematch"])
    expect(await codeOf(players[0].send(command, { id, version: 2 })), command).toBe("not-allowed");
  expect(
    (await players[0].http("/api/reports", "POST", { match: id, seat: 1, reason: "cheating" }))
      .status,
  ).toBe(200);
});

test("a rated invitation waits until its sender is there", async () => {
  const [host, friend] = await accounts();
  const { duel } = await host.must("duel:create", {
    opponent: "friend",
    game: "fresh",
    rated: true,
  });
  host.close();
  await site.restart(() => {});
  expect(await codeOf(friend.send("duel:join", duel))).toBe("not-allowed");
  await site.connect(host.guest).must("duel:watch", duel);
  await friend.must("duel:join", duel);
});

test("a restart while choosing, in a leg or between the legs loses nothing, and costs nobody time", async () => {
  const players = await guests();
  const duel = await beginDuel(players);
  const restart = () => site.restart(() => time.skip(600_000));
  await restart();
  const { legs } = await chooseBoth(players, duel);
  await restart();
  await players[0].must("match:resign", { id: legs[0] });
  await restart();
  await time.advance(INTERVAL_MS);
  await playLeg(time, players, duel.id);
  expect(await duelOf(players[0], duel.id)).toMatchObject({ score: [0, 2], used: [90_000, 0] });
});

test("a rematch is on a new rule, begins once, and is only for the opponent", async () => {
  const players = await guests();
  const { id, setups } = await quickDuel(time, players, 0, {});
  const ask = async (seat, accept) =>
    (await players[seat].must("duel:rematch", { id, accept })).duel.rematch;
  const declined = await ask(0);
  expect([declined.offeredBy, await ask(0), await ask(1, false)]).toEqual([0, declined, undefined]);
  expect((await duelOf(players[0], declined.id)).status).toBe("over");

  await ask(0);
  await time.advance(60_000);
  expect((await duelOf(players[0], id)).rematch).toBeUndefined();

  const offer = await ask(1);
  expect(await codeOf((await site.guest()).send("duel:join", offer))).toBe("not-allowed");
  expect(await Promise.all([ask(0), ask(0), ask(1)])).toContainEqual({ id: offer.id });
  const next = await duelOf(players[0], offer.id);
  expect(next.status).toBe("choosing");
  expect(next.setups).not.toEqual(setups);
  expect(await ask(0, false)).toEqual({ id: offer.id });
});

test("a bot takes a person's time over its choice and each move, and a newcomer meets a gentle one", async () => {
  const player = await signUp(await site.guest());
  const { id, setups, seats, chosen } = (
    await player.must("duel:create", { opponent: "bot", game: "fresh", rated: true })
  ).duel;
  expect([chosen, seats[1].bot, seats[1].rating.provisional]).toEqual([
    [false, false],
    true,
    false,
  ]);
  expect(seats[1].rating.value).toBeLessThan(1400);
  expect(
    (await player.must("duel:choose", { id, first: rightChoice(setups[0]) })).duel.legs,
  ).toEqual([]);

  let [duel, botMoves] = [undefined, 0];
  while (duel?.status !== "over") {
    await time.advance(1_000);
    duel = await duelOf(player, id);
    const match =
      duel.legs.length > 0 && (await player.must("match:watch", { id: duel.legs.at(-1) })).match;
    if (match.turn !== 0) continue;
    await player.must("match:move", {
      id: match.id,
      version: match.version,
      move: bestMove(match.position),
    });
    botMoves++;
  }
  expect(duel.legWinners[0]).toBe(0);
  expect(duel.used[1]).toBeGreaterThan(4_000 + 1_500 * (botMoves - 2));
  expect((await ratingOf(player)).duels).toBe(1);
});

test.each([
  [{ game: "custom" }, "invalid"],
  [{ game: "sum" }, "invalid"],
  [{ game: "chess" }, "invalid"],
  [{ opponent: "bot", level: "grandmaster" }, "invalid"],
  [{ rated: true }, "forbidden"],
])("a guest's duel with %j is %s", async (more, code) => {
  const request = { opponent: "friend", game: "fresh", ...more };
  expect(await codeOf((await site.guest()).send("duel:create", request))).toBe(code);
});

test("a named game gives two positions under the same options, and one where no choice matters is not rated", async () => {
  const players = await accounts();
  const race = await beginDuel(players, { game: "subtraction", rated: true });
  const [one, other] = race.setups.map((setup) => unwrap(readSetup(setup)).line);
  expect([race.rated, one.options]).toEqual([true, other.options]);
  expect(one.position).not.toBe(other.position);
  expect(await quickDuel(time, players, 0, { game: "twos", rated: true })).toMatchObject({
    rated: false,
    unrated: "no-choice",
  });
  expect((await ratingOf(players[0])).duels).toBe(0);
});

test("of 200 invitations at once a player gets 20, and a guest's duel follows them into an account", async () => {
  const [guest, ada] = [await site.guest(), await signUp(await site.guest())];
  const request = { opponent: "friend", game: "fresh" };
  const codes = await Promise.all(
    Array.from({ length: 200 }, () => codeOf(guest.send("duel:create", request))),
  );
  expect(codes.filter((code) => code === "ok")).toHaveLength(20);
  await guest.http("/api/sessions", "POST", {
    username: ada.username,
    password: PASSWORD,
    bring: true,
  });
  expect((await ada.http("/api/me/duels")).body.duels).toHaveLength(20);
});
