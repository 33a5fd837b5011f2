import { expect, test } from "vitest";
import { enrolClass, playOut } from "../../testing/classroom";
import { FakeTime } from "../../testing/fake-time";
import { eventually } from "../../testing/nodes";
import { codeOf, useSite } from "../../testing/site";

const time = new FakeTime();
const site = useSite({ time });
const start = (room, more) => room.teacher.must("class:start", { id: room.id, after: 0, ...more });
const read = async (client, id) => (await client.must("match:watch", { id })).match;

/** Lets the arena pair until the pupil has a match other than `last`. */
async function nextMatch(room, pupil, last = null) {
  await eventually(async () => {
    await time.advance(1_000);
    return (await room.viewOf(pupil)).match;
  }).not.toBe(last);
  return (await room.viewOf(pupil)).match;
}

/** The two pupils of a match, by seat. */
async function seatsOf(room, id) {
  const { seats } = await read(room.teacher, id);
  return seats.map(({ name }) => room.pupils[room.cards.findIndex((card) => card.name === name)]);
}

/** Plays `nim 1`, which whoever chooses to start wins. */
async function chooserWins(room, id) {
  const [other, chooser] = await seatsOf(room, id);
  await chooser.must("match:choose", { id, first: 1 });
  await playOut(chooser, id);
  return { winner: chooser, loser: other };
}

test("an arena needs no choices: it deals fresh games, on a clock, under class names, seen by nobody else", async () => {
  const room = await enrolClass(site, ["Ada", "Bob", "Cy", "Di"]);
  await start(room, { mode: "arena" });
  for (const pupil of room.pupils) await nextMatch(room, pupil);
  const { activity, boards } = await room.viewOf(room.teacher);
  expect(activity).toMatchObject({ endsAt: activity.startedAt + 600_000, clock: { initial: 120 } });
  expect(boards.flatMap(({ seats }) => seats.map(({ name }) => name)).sort()).toEqual(
    await room.names(),
  );
  const stranger = await site.guest();
  expect(await codeOf(stranger.send("match:watch", { id: boards[0].id }))).toBe("not-found");
  expect(JSON.stringify((await stranger.http("/api/arenas")).body)).not.toContain(room.id);
});

test("pupils are paired again when they ask, the one behind chooses, and the standings follow", async () => {
  const room = await enrolClass(site, ["Ada", "Bob"]);
  await start(room, { mode: "arena", setups: ["nim 1"] });
  const first = await nextMatch(room, room.pupils[0]);
  const ready = (pupil, after) => codeOf(pupil.send("class:ready", { id: room.id, after }));
  expect(await ready(room.pupils[0], first)).toBe("not-allowed");
  const { winner, loser } = await chooserWins(room, first);
  expect((await room.viewOf(winner)).arena).toEqual({
    rank: 1,
    points: 2,
    won: 1,
    drawn: 0,
    lost: 0,
    isReady: false,
  });
  expect((await room.viewOf(loser)).arena).toMatchObject({ rank: 2, points: 0, lost: 1 });

  await Promise.all(
    Array.from({ length: 100 }, () => [ready(winner, first), ready(loser, first)]).flat(),
  );
  const second = await nextMatch(room, winner, first);
  expect(await ready(winner, first)).toBe("ok");
  expect((await chooserWins(room, second)).winner).toBe(loser);
  expect((await room.viewOf(room.teacher)).arena).toMatchObject([
    { pupil: 1, rank: 1, points: 2, won: 1, lost: 1 },
    { pupil: 2, rank: 1, points: 2, won: 1, lost: 1 },
  ]);
  expect((await room.viewOf(winner)).arena.isReady).toBe(false);
});

test("a pupil who does not choose who starts is chosen for, and a match under way at the end counts", async () => {
  const room = await enrolClass(site, ["Ada", "Bob"]);
  await start(room, { mode: "arena", setups: ["nim 1"] });
  const id = await nextMatch(room, room.pupils[0]);
  const [other, chooser] = await seatsOf(room, id);
  const match = await read(other, id);
  await read(chooser, id);
  await room.teacher.must("class:stop", { id: room.id, round: 1 });
  await time.advance(30_000);
  expect(await other.follow(match, ({ status }) => status !== "waiting")).toMatchObject({
    first: 0,
  });
  await playOut(other, id);

  for (const pupil of room.pupils) await pupil.must("class:ready", { id: room.id, after: id });
  await time.advance(1_000);
  await room.teacher.must("class:stop", { id: room.id, round: 1 });
  expect(await room.viewOf(other)).toMatchObject({ match: id, arena: { points: 2 } });
});

test("a pupil who will not play their partner loses", async () => {
  const room = await enrolClass(site, ["Ada", "Bob"]);
  await start(room, { mode: "arena", setups: ["nim 1"] });
  const [ada, bob] = room.pupils;
  await ada.must("match:resign", { id: await nextMatch(room, ada) });
  expect((await room.viewOf(bob)).arena.points).toBe(2);
});

test("an activity's clock runs, stops for a pause even across a restart, and then decides the match", async () => {
  const room = await enrolClass(site, ["Ada", "Bob"]);
  await start(room, { mode: "pairs", setups: ["nim 5 6"], clock: { initial: 60, increment: 0 } });
  const id = (await room.viewOf(room.pupils[0])).match;
  const [starter] = await seatsOf(room, id);
  const pause = (paused) => room.teacher.must("class:set", { id: room.id, paused });
  await time.advance(20_000);
  await pause(true);
  await site.restart(() => {});
  await time.advance(600_000);
  const paused = await read(starter, id);
  expect(paused).toMatchObject({
    status: "playing",
    clock: { stopped: true, left: [40_000, 60_000] },
  });

  await pause(false);
  await time.advance(39_000);
  expect((await read(starter, id)).clock.left).toEqual([1_000, 60_000]);
  await time.advance(2_000);
  const { result } = await starter.follow(paused, ({ status }) => status === "over");
  expect(result).toMatchObject({ winner: 1, by: "time" });
});

test("a match against the bot has the activity's clock too", async () => {
  const room = await enrolClass(site, ["Ada"]);
  const clock = { initial: 60, increment: 3 };
  await start(room, { mode: "bot", setups: ["nim 5 6"], clock });
  const { match } = await room.pupils[0].must("class:play", { id: room.id, round: 1, first: "me" });
  expect((await read(room.pupils[0], match)).clock).toMatchObject(clock);
});
