import { expect, test } from "vitest";
import { openClass, playOut } from "../../testing/classroom";
import { FakeTime } from "../../testing/fake-time";
import { codeOf, useSite } from "../../testing/site";
import { UNUSED_FOR_MS } from "./common/calendar";
import { nextRotation, pairUp } from "./common/plan";

const time = new FakeTime();
const site = useSite({ time });

test("40 pupils on one address join at once, play two rounds, reconnect together and survive a restart", async () => {
  const { id, teacher, pupils, viewOf } = await openClass(site, 40);
  const playRound = () =>
    Promise.all(pupils.map(async (pupil) => playOut(pupil, (await viewOf(pupil)).match)));
  await teacher.must("class:start", {
    id,
    after: 0,
    mode: "pairs",
    setups: ["subtraction 4 take=1-2"],
  });
  const first = await playRound();
  expect(new Set(first.map(({ match }) => match.id)).size).toBe(20);

  await teacher.must("class:round", { id, after: 1, swap: "seats" });
  expect(await codeOf(teacher.send("class:round", { id, after: 1, swap: "seats" }))).toBe("stale");
  const midGame = pupils[first.findLastIndex(({ seat }) => seat === 1)];
  await midGame.must("match:move", { id: (await viewOf(midGame)).match, version: 2, move: "1:3" });
  await teacher.must("class:set", { id, paused: true });
  const back = Promise.all(
    [teacher, ...pupils].map(
      ({ socket }) => new Promise((resolve) => socket.once("connect", resolve)),
    ),
  );
  await site.restart(() => {});
  await back;
  const starter = pupils[first.findIndex(({ seat }) => seat === 1)];
  expect(
    await codeOf(
      starter.send("match:move", { id: (await viewOf(starter)).match, version: 2, move: "1:3" }),
    ),
  ).toBe("not-allowed");
  await teacher.must("class:set", { id, paused: false });

  const second = await playRound();
  expect(second.map(({ seat }) => 1 - seat)).toEqual(first.map(({ seat }) => seat));
  expect((await viewOf(teacher)).pupils).toMatchObject(Array(40).fill({ played: 2, won: 1 }));
  expect((await teacher.http("/api/matches")).body.matches).toEqual([]);
});

test("the teacher sees who kept their wins and where most went wrong, and the CSV keeps names as text", async () => {
  const { id, teacher, pupils, viewOf, csv } = await openClass(site, 3);
  await teacher.must("class:start", {
    id,
    after: 0,
    mode: "bot",
    setups: ["subtraction 5 take=1-2"],
  });
  const knowing = ({ line }) => `1:${line.position - (line.position % 3)}`;
  for (const [at, name] of ["Zoë", "=1+1", 'A, "B"'].entries()) {
    await teacher.must("class:pupil", { id, pupil: pupils[at].guest.player.id, name });
    const { match } = await pupils[at].must("class:play", { id, round: 1, first: "me" });
    await playOut(pupils[at], match, at === 0 ? knowing : undefined);
  }
  await pupils[1].http("/api/me", "PATCH", { name: "Rude" });
  expect(await pupils[1].must("class:join", { id, name: "Rude" })).toMatchObject({
    fixedName: "=1+1",
  });

  const text = Buffer.from(await (await csv(teacher)).arrayBuffer()).toString();
  expect(text.startsWith("\ufeffName,")).toBe(true);
  expect(text.split("\r\n")).toEqual(
    expect.arrayContaining(["Zoë,1,1,2,2", "'=1+1,1,0,1,0", '"A, ""B""",1,0,1,0']),
  );
  expect((await viewOf(teacher)).stumble).toEqual({ setup: "subtraction 5 take=1-2", pupils: 2 });
});

test("the odd pupil and a latecomer get the bot, each with numbers of their own", async () => {
  const { id, teacher, pupils, viewOf, newPupil } = await openClass(site, 3);
  await teacher.must("class:start", {
    id,
    after: 0,
    mode: "pairs",
    setups: ["nim 1 2", "nim 2 3", "nim 3 4", "nim 4 5", "nim 5 6"],
  });
  time.skip(1);
  const views = await Promise.all([...pupils, await newPupil()].map(viewOf));
  const alone = views.filter(({ match }) => match === null);
  expect(new Set(alone.map(({ setup }) => setup)).size).toBe(2);
});

test("new partners are new even after a latecomer, and a second Ann is told apart", async () => {
  const plan = { rotation: 3, pairs: pairUp([..."abcd"], 4) };
  expect(pairUp([..."abcd"], nextRotation(plan, [..."abcd"]))).not.toEqual(plan.pairs);

  const { id, teacher, viewOf } = await openClass(site, 0);
  for (const name of ["Ann", "ann"]) await (await site.guest()).must("class:join", { id, name });
  expect((await viewOf(teacher)).pupils.map(({ name }) => name).sort()).toEqual(["Ann", "ann 2"]);
});

test("changing partners meets everyone once", () => {
  const meetings = [0, 1, 2, 3, 4].flatMap((rotation) =>
    pairUp([..."abcde"], rotation).map((pair) => pair.toSorted().join("")),
  );
  expect([meetings.length, new Set(meetings).size]).toEqual([10, 10]);
});

test("a private link makes a teacher until it is renewed, and a class's results and matches are its own", async () => {
  const {
    id,
    teacher,
    pupils: [pupil],
    csv,
  } = await openClass(site, 1);
  const stranger = await site.guest();
  const payload = {
    id,
    after: 0,
    round: 1,
    first: "me",
    mode: "bot",
    setups: ["nim 3"],
  };
  expect(await codeOf(stranger.send("class:view", { id }))).toBe("not-found");
  for (const sender of [pupil, stranger])
    expect(await codeOf(sender.send("class:reclaim", { id, secret: "guess" }))).toBe("not-found");
  expect([(await csv(pupil)).status, (await csv(stranger)).status]).toEqual([403, 404]);
  expect(Object.keys((await pupil.must("class:view", { id })).view)).not.toContain("pupils");

  await stranger.must("class:reclaim", {
    id,
    secret: (await teacher.must("class:link", { id })).secret,
  });
  expect((await csv(stranger)).status).toBe(200);
  await teacher.must("class:link", { id });
  expect((await csv(stranger)).status).toBe(404);

  await teacher.must("class:start", payload);
  const { match } = await pupil.must("class:play", payload);
  const statusFor = async (client) => (await client.http(`/api/matches/${match}`)).status;
  expect(await Promise.all([teacher, pupil, stranger, site.connect()].map(statusFor))).toEqual([
    200, 200, 404, 404,
  ]);
  expect(await codeOf(stranger.send("match:watch", { id: match }))).toBe("not-found");
});

test("a lock keeps newcomers out but lets members back; a removed pupil stays out", async () => {
  const {
    id,
    code,
    teacher,
    pupils: [stays, goes],
  } = await openClass(site, 2);
  await teacher.must("class:pupil", { id, pupil: goes.guest.player.id, remove: true });
  expect([
    await codeOf(goes.send("class:join", { code })),
    await codeOf(goes.send("class:view", { id })),
  ]).toEqual(["forbidden", "not-found"]);
  await teacher.must("class:set", { id, locked: true });
  expect([
    await codeOf((await site.guest()).send("class:join", { code })),
    await codeOf(stays.send("class:join", { code })),
  ]).toEqual(["forbidden", "ok"]);
});

test.each([
  ["deleted", ({ teacher, id }) => teacher.must("class:delete", { id })],
  ["unused", () => time.advance(UNUSED_FOR_MS + 1)],
])("a class that is %s goes, with its matches", async (_, end) => {
  const room = await openClass(site, 2);
  await room.teacher.must("class:start", {
    id: room.id,
    after: 0,
    mode: "pairs",
    setups: ["nim 3"],
  });
  const [pupil] = room.pupils;
  const { match } = await room.viewOf(pupil);
  await room.teacher.must("class:pupil", {
    id: room.id,
    pupil: pupil.guest.player.id,
    name: "Real Name",
  });
  await end(room);
  expect((await pupil.http("/api/me")).body.player.name).not.toBe("Real Name");
  expect((await pupil.http(`/api/matches/${match}`)).status).toBe(404);
  expect([
    (await pupil.http("/api/me/matches")).body,
    (await pupil.http("/api/me/classes")).body,
  ]).toEqual([{ matches: [] }, { classes: [] }]);
  expect(await codeOf(pupil.send("class:join", { code: room.code }))).toBe("not-found");
});

// Last, because it uses up the address's guesses.
test("guessers are slowed, and however many there are, their neighbours can join", async () => {
  const { id, code, newPupil } = await openClass(site, 0);
  const guess = async () => {
    const guesser = await site.guest();
    return Promise.all(
      Array.from({ length: 12 }, () => codeOf(guesser.send("class:join", { code: "AAAAAA" }))),
    );
  };
  expect(await guess()).toContain("rate-limited");
  await newPupil();
  await Promise.all(Array.from({ length: 40 }, guess));
  await newPupil();
  const pupil = await site.guest();
  await pupil.send("class:join", { code: "AAAAAA" });
  expect([
    await codeOf(pupil.send("class:join", { code })),
    await codeOf(pupil.send("class:join", { id })),
  ]).toEqual(["rate-limited", "ok"]);
});
