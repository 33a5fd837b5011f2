import { expect, test } from "vitest";
import { enrolClass } from "../../testing/classroom";
import { FakeTime } from "../../testing/fake-time";
import { codeOf, useSite } from "../../testing/site";

const site = useSite({ time: new FakeTime() });

async function ask(room, setup) {
  const { id, teacher } = room;
  const { question } = await teacher.must("class:ask", { id, setup });
  return {
    answer: (nth, move) => codeOf(room.pupils[nth].send("class:answer", { id, question, move })),
    reveal: (stage) => codeOf(teacher.send("class:reveal", { id, question, stage })),
    seenBy: async (member) => (await room.viewOf(member)).question,
    shown: { id: question, setup },
  };
}

test("the room sees a count, then the tally, then the truth, and a pupil only ever their own answer", async () => {
  const room = await enrolClass(site, ["Ada", "Bob", "Cy", "Di", "Ed"]);
  const { answer, reveal, seenBy, shown } = await ask(room, "nim 3 5");
  const [ada] = room.pupils;
  await answer(0, "1:0");
  await Promise.all(["2:3", " 2:3 ", "1:1", null].map((move, nth) => answer(nth, move)));
  expect(await answer(4, "1:7")).toBe("illegal-move");
  await site.restart(() => {});
  expect(await seenBy(room.teacher)).toEqual({ ...shown, stage: "open", answered: 4 });
  expect(await seenBy(ada)).toEqual({ ...shown, stage: "open", answer: { move: "2:3" } });

  await reveal("tally");
  expect(await answer(4, "2:3")).toBe("stale");
  expect(await seenBy(room.teacher)).toEqual({
    ...shown,
    stage: "tally",
    answered: 4,
    tally: [
      { move: "2:3", count: 2 },
      { move: "1:1", count: 1 },
      { move: null, count: 1 },
    ],
  });
  expect(await seenBy(ada)).toEqual({ ...shown, stage: "tally", answer: { move: "2:3" } });

  await Promise.all(Array.from({ length: 200 }, () => reveal("truth")));
  await reveal("tally");
  expect(await seenBy(room.teacher)).toMatchObject({
    stage: "truth",
    truth: "win",
    tally: [{ isRight: true }, { isRight: false }, { isRight: false }],
  });
  expect((await seenBy(ada)).answer).toEqual({ move: "2:3", isRight: true });
  expect((await room.read("progress")).pupils.map(({ ideas }) => ideas.mirror)).toMatchObject([
    { chances: 1, kept: 1 },
    { chances: 1, kept: 1 },
    { chances: 1, kept: 0 },
    { chances: 1, kept: 0 },
    undefined,
  ]);
  expect([await reveal("closed"), await reveal("closed"), await reveal("truth")]).toEqual([
    "ok",
    "ok",
    "stale",
  ]);
  expect(await seenBy(ada)).toBeNull();
});

test("where no move wins, only “there is none” is right", async () => {
  const room = await enrolClass(site, ["Ada", "Bob"]);
  const { answer, reveal, seenBy } = await ask(room, "nim 4 4");
  await answer(0, null);
  await answer(1, "1:2");
  await reveal("truth");
  expect(await seenBy(room.teacher)).toMatchObject({
    truth: "loss",
    tally: [
      { move: null, isRight: true },
      { move: "1:2", isRight: false },
    ],
  });
});

test("a question that is replaced takes no more answers, and counts for nothing", async () => {
  const room = await enrolClass(site, ["Ada"]);
  const first = await ask(room, "nim 3 5");
  await first.answer(0, "2:3");
  const second = await ask(room, "nim 3 6");
  expect([await first.answer(0, null), await first.reveal("truth")]).toEqual(["stale", "stale"]);
  await first.reveal("closed");
  expect(await second.seenBy(room.teacher)).toEqual({
    ...second.shown,
    stage: "open",
    answered: 0,
  });
  expect(await room.read("pupils/1")).toMatchObject({ activities: [] });
});

test("a late repeat does not replace the next question, and a merge keeps the answer", async () => {
  const room = await enrolClass(site, ["Ada", "Ada"]);
  const first = { id: room.id, setup: "nim 1 2", key: "first", after: null };
  const { question } = await room.teacher.must("class:ask", first);
  expect((await room.teacher.must("class:ask", first)).question).toBe(question);
  const second = await ask(room, "nim 1 3");
  await second.answer(1, null);
  expect(await codeOf(room.teacher.send("class:ask", first))).toBe("stale");
  await room.teacher.must("class:merge", { id: room.id, from: 2, into: 1 });
  expect(await second.seenBy(room.pupils[0])).toMatchObject({
    ...second.shown,
    answer: { move: null },
  });
});

test("the live activity waits for a question, and goes on afterwards", async () => {
  const room = await enrolClass(site, ["Ada"]);
  const [ada] = room.pupils;
  await room.start("bot", "nim 5 6");
  const { match: id } = await ada.must("class:play", { id: room.id, round: 1, first: "me" });
  const { version } = (await ada.must("match:watch", { id })).match;
  const move = () => codeOf(ada.send("match:move", { id, version, move: "2:5" }));
  const { reveal } = await ask(room, "nim 3 5");
  expect(await move()).toBe("not-allowed");
  await reveal("closed");
  expect(await move()).toBe("ok");
});
