import { readSetup, unwrap } from "@lastmove/engine";
import { expect, test } from "vitest";
import { enrolClass, playOut } from "../../testing/classroom";
import { FakeTime } from "../../testing/fake-time";
import { codeOf, useSite } from "../../testing/site";

const DAY = 86_400_000;
const time = new FakeTime();
const site = useSite({ time });

test("homework is judged from the moves: who has done it, late or not, and in how many tries", async () => {
  const room = await enrolClass(site, ["Ada", "Bob", "Cy"]);
  const [ada, bob, cy] = room.pupils;
  const setAt = time.now();
  // Whoever starts wins the first and loses the second.
  const assignment = await room.assign({ setups: ["nim 1", "nim 1 1"], due: setAt + DAY });
  const counts = async (pupil) => (await room.viewOf(pupil)).homework;
  expect(await counts(ada)).toEqual({ set: 1, toDo: 1 });

  for (const pupil of [ada, bob]) await room.attempt(pupil, assignment);
  const lost = await room.attempt(ada, assignment, { index: 1 });
  const won = await room.attempt(ada, assignment, { index: 1, first: "opponent" });
  const given = await cy.must("class:attempt", { id: room.id, assignment, index: 0, first: "me" });
  await cy.must("match:resign", { id: given.match });
  time.skip(2 * DAY);
  for (const pupil of [ada, bob])
    await room.attempt(pupil, assignment, { index: 1, first: "opponent" });

  const late = setAt + 2 * DAY;
  expect((await room.read(`homework/${assignment}`)).pupils).toMatchObject([
    { name: "Ada", doneAt: setAt, tasks: [{ tries: 1 }, { doneAt: setAt }] },
    { name: "Bob", doneAt: late, tasks: [{ doneAt: setAt }, { tries: 1, doneAt: late }] },
    { name: "Cy", doneAt: null, tasks: [{ tries: 1, doneAt: null }, { tries: 0 }] },
  ]);
  expect((await room.read("homework")).assignments).toMatchObject([{ tasks: 2, done: 2, late: 1 }]);
  expect([await counts(ada), await counts(cy)]).toMatchObject([{ toDo: 0 }, { toDo: 1 }]);
  expect((await room.read(`pupils/1/${assignment}`)).matches).toEqual(
    expect.arrayContaining([
      { match: lost.id, index: 1, at: setAt, outcome: "lost" },
      { match: won.id, index: 1, at: setAt, outcome: "won" },
    ]),
  );
  expect((await room.teacher.http(`/api/matches/${lost.id}`)).body.moves).toEqual(lost.moves);
});

test("an attempt goes on through a pause, a new activity and a restart, and is not in the live totals", async () => {
  const room = await enrolClass(site, ["Ada"]);
  const [ada] = room.pupils;
  const assignment = await room.assign({ setups: ["nim 1 1 1"] });
  const request = { id: room.id, assignment, index: 0, first: "me" };
  const { match } = await ada.must("class:attempt", request);
  await room.start("bot", "nim 5");
  await room.teacher.must("class:round", { id: room.id, after: 1, swap: "seats" });
  await room.teacher.must("class:set", { id: room.id, paused: true });
  await site.restart(() => {});

  const isPlaying = async () => [
    (await room.read(`homework/${assignment}`)).pupils[0].tasks[0].isPlaying,
    (await room.read("homework", ada)).assignments[0].tasks[0].isPlaying,
  ];
  expect(await isPlaying()).toEqual([true, true]);
  expect((await ada.must("class:attempt", request)).match).toBe(match);
  expect((await playOut(ada, match)).match.result).toMatchObject({ winner: 0 });
  expect(await isPlaying()).toEqual([undefined, undefined]);
  expect((await room.read("homework", ada)).assignments).toMatchObject([
    { doneAt: time.now(), tasks: [{ tries: 1, match }] },
  ]);
  expect(await room.viewOf(room.teacher)).toMatchObject({ boards: [], pupils: [{ played: 0 }] });
});

test("a view dates its round, or the question that is up", async () => {
  const { id, teacher, pupils, start, viewOf } = await enrolClass(site, ["Ada"]);
  const since = async () => (await viewOf(pupils[0])).liveSince;
  expect(await since()).toBeNull();
  await start("bot", "nim 5");
  expect(await since()).toBe(time.now());
  time.skip(DAY);
  await teacher.must("class:round", { id, after: 1, swap: "seats" });
  const roundAt = time.now();
  time.skip(DAY);
  const { question } = await teacher.must("class:ask", { id, setup: "nim 1" });
  expect(await since()).toBe(time.now());
  await teacher.must("class:reveal", { id, question, stage: "closed" });
  expect(await since()).toBe(roundAt);
});

test("a wrong move cannot be taken back or called off", async () => {
  const room = await enrolClass(site, ["Ada"]);
  const [ada] = room.pupils;
  const assignment = await room.assign({ setups: ["nim 5 6"] });
  const { match: id } = await ada.must("class:attempt", {
    id: room.id,
    assignment,
    index: 0,
    first: "me",
  });
  const { match } = await ada.must("match:watch", { id });
  expect(await codeOf(ada.send("match:abort", { id }))).toBe("not-allowed");
  await ada.must("match:move", { id, version: match.version, move: "1:4" });
  const { version } = await ada.follow(match, ({ moves }) => moves.length === 2);
  expect(await codeOf(ada.send("match:takeback", { id, version }))).toBe("not-allowed");
});

test("of 200 assignments with one key, and 200 attempts sent at once, there is one of each", async () => {
  const room = await enrolClass(site, ["Ada"]);
  const many = (client, command, payload) =>
    Promise.all(
      Array.from({ length: 200 }, () => client.send(command, { id: room.id, ...payload })),
    );
  const set = await many(room.teacher, "class:assign", {
    title: "Once",
    setups: ["nim 3"],
    key: "k",
  });
  const { assignments } = await room.read("homework");
  expect(assignments).toHaveLength(1);
  const assignment = assignments[0].id;
  expect(new Set(set.map((ack) => ack.assignment ?? ack.error.code))).toEqual(
    new Set([assignment, "rate-limited"]),
  );
  const begun = await many(room.pupils[0], "class:attempt", { assignment, index: 0, first: "me" });
  const { matches } = await room.read(`pupils/1/${assignment}`);
  expect(matches).toHaveLength(1);
  expect(new Set(begun.flatMap(({ match }) => match ?? []))).toEqual(new Set([matches[0].match]));
});

test("each pupil can have numbers of their own, for a setup, a lesson and a fresh game", async () => {
  const room = await enrolClass(site, ["Ada", "Bob", "Cy"]);
  const tasks = { setups: ["nim 13 14 15"], lessons: ["fourteen-stones"], fresh: [1] };
  const assignment = await room.assign({ ...tasks, ownNumbers: true });
  await room.assign(tasks);
  const latecomer = await room.newPupil();
  const seen = [];
  for (const pupil of [...room.pupils, latecomer])
    seen.push((await room.read("homework", pupil)).assignments);
  const distinct = (nth, task) => new Set(seen.map((own) => own[nth].tasks[task].setup)).size;
  expect([0, 1, 2].map((task) => distinct(0, task))).toEqual([1, 1, 1]);
  expect([0, 1, 2].map((task) => distinct(1, task))).toEqual([4, 4, 4]);

  const [{ setup }] = seen[3][1].tasks;
  expect(unwrap(readSetup(setup)).line.game).toBe("nim");
  const { match } = await latecomer.must("class:attempt", {
    id: room.id,
    assignment,
    index: 0,
    first: "me",
  });
  expect((await latecomer.must("match:watch", { id: match })).match.setup).toBe(setup);
});

test.each([
  ["2027-01-15", "Europe/London", "2027-01-15T23:59:59Z"],
  ["2027-07-15", "Europe/London", "2027-07-15T22:59:59Z"],
  ["2027-03-28T09:00", "Europe/Berlin", "2027-03-28T07:00:00Z"],
  ["2027-01-15T16:30", "Pacific/Auckland", "2027-01-15T03:30:00Z"],
  ["2027-01-15T16:30:00-05:00", "Pacific/Auckland", "2027-01-15T21:30:00Z"],
])("homework due %s in %s is due at %s", async (due, timeZone, instant) => {
  const room = await enrolClass(site, ["Ada"]);
  await room.teacher.must("class:set", { id: room.id, timeZone });
  await room.assign({ setups: ["nim 1"], due });
  expect((await room.read("homework")).assignments[0].due).toBe(Date.parse(instant));
});

test.each([
  [{}, "Homework needs a setup, a lesson or a fresh game."],
  [{ setups: ["nim 1", "nom 3"] }, "Task 2: "],
  [{ lessons: ["nonsense"] }, "There is no lesson"],
  [{ setups: Array(12).fill("nim 1"), fresh: [1] }, "at most 12 tasks, and that has 13"],
  [{ setups: ["nim 1"], due: "15/01/2027" }, "must be a date such as 2027-01-15"],
  [{ setups: ["nim 1"], due: "2027-02-30" }, "must be a date such as 2027-01-15"],
  [{ setups: ["nim 1"], timeZone: "Mars" }, "is not a time zone"],
])("homework of %j is refused, with its cause", async (more, cause) => {
  const room = await enrolClass(site, ["Ada"]);
  const { error } = await room.teacher.send("class:assign", { id: room.id, title: "Bad", ...more });
  expect(error.message).toContain(cause);
  expect((await room.read("homework")).assignments).toEqual([]);
});

test("a new due date changes who was late, and removing homework calls off its attempts", async () => {
  const room = await enrolClass(site, ["Ada", "Bob"]);
  const [ada, bob] = room.pupils;
  const assignment = await room.assign({ setups: ["nim 1"], due: time.now() - 1 });
  const change = (what) =>
    room.teacher.must("class:assignment", { id: room.id, assignment, ...what });
  await room.attempt(ada, assignment);
  expect((await room.read("homework")).assignments).toMatchObject([{ late: 1 }]);
  await change({ due: null, title: "No hurry" });
  expect((await room.read("homework")).assignments).toMatchObject([{ title: "No hurry", late: 0 }]);

  const { match } = await bob.must("class:attempt", {
    id: room.id,
    assignment,
    index: 0,
    first: "me",
  });
  await change({ remove: true });
  await change({ remove: true });
  expect((await bob.must("match:watch", { id: match })).match.result).toMatchObject({
    by: "abort",
  });
  expect((await room.viewOf(bob)).homework).toEqual({ set: 0, toDo: 0 });
});
