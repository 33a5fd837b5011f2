import { COMMAND_SCHEMAS } from "@lastmove/protocol/schemas";
import { expect, test } from "vitest";
import { signUp } from "../../testing/accounts";
import { enrolClass, openClass } from "../../testing/classroom";
import { FakeTime } from "../../testing/fake-time";
import { contentsOf } from "../../testing/places";
import { codeOf, useSite } from "../../testing/site";

const time = new FakeTime();
const site = useSite({ time });

async function classInUse() {
  const room = await enrolClass(site, ["Ada", "Bob"]);
  const assignment = await room.assign({ setups: ["nim 1"] });
  const { id: match } = await room.attempt(room.pupils[1], assignment);
  await room.start("bot", "nim 3");
  const { question } = await room.teacher.must("class:ask", { id: room.id, setup: "nim 3" });
  await room.download();
  const other = await enrolClass(site, ["Cy"]);
  return { ...room, assignment, match, question, other, stranger: await site.guest() };
}

const classTables = async () =>
  Object.entries(await contentsOf(site.place)).filter(([table]) => /^(class|match)/.test(table));

test("every command is refused, and changes nothing, from anyone but those it is for", async () => {
  const { id, teacher, pupils, cards, assignment, question, match, other, stranger } =
    await classInUse();
  const forTeachers = {
    "class:set": { strangers: true, title: "Mine" },
    "class:delete": {},
    "class:pupil": { pupil: cards[1].id, remove: true },
    "class:enrol": { names: ["Mallory"] },
    "class:card": { replacing: cards[1].card },
    "class:merge": { from: 2, into: 1 },
    "class:link": {},
    "class:invite": {},
    "class:dismiss": { teacher: 0 },
    "class:start": { after: 1, mode: "arena" },
    "class:round": { after: 1, swap: "seats" },
    "class:stop": { round: 1 },
    "class:ask": { setup: "nim 4" },
    "class:reveal": { question, stage: "truth" },
    "class:assign": { title: "More", setups: ["nim 2"] },
    "class:assignment": { assignment, remove: true },
  };
  const forPupils = {
    "class:play": { round: 1, first: "me" },
    "class:ready": { after: match },
    "class:answer": { question, move: null },
    "class:attempt": { assignment, index: 0, first: "me" },
  };
  const waysIn = ["class:open", "class:join", "class:reclaim", "class:accept", "class:view"];
  expect([...Object.keys({ ...forTeachers, ...forPupils }), ...waysIn].sort()).toEqual(
    Object.keys(COMMAND_SCHEMAS)
      .filter((name) => name.startsWith("class:"))
      .sort(),
  );

  const before = await classTables();
  for (const [commands, wrongRole] of [
    [forTeachers, pupils[0]],
    [forPupils, teacher],
  ]) {
    for (const [command, payload] of Object.entries(commands)) {
      const senders = [wrongRole, other.teacher, other.pupils[0], stranger, site.connect()];
      const codes = senders.map((sender) => codeOf(sender.send(command, { id, ...payload })));
      expect(await Promise.all(codes), command).toEqual([
        "forbidden",
        ...Array(3).fill("not-found"),
        "unauthenticated",
      ]);
    }
  }
  for (const sender of [pupils[0], await signUp(other.teacher), stranger])
    expect(await codeOf(sender.send("class:accept", { id, secret: "guess" }))).toBe("not-found");
  expect(await classTables()).toEqual(before);
});

test("reports and attempts are for the class alone, and reports of others for its teachers", async () => {
  const { id, teacher, pupils, assignment, match, other, stranger } = await classInUse();
  const statusesOf = (path) =>
    Promise.all(
      [teacher, pupils[0], other.teacher, stranger].map(async ({ guest }) => {
        const headers = { authorization: `Bearer ${guest.token}` };
        return (await fetch(`${site.url}/api/${path}`, { headers })).status;
      }),
    );
  for (const path of [
    "progress",
    "progress.csv",
    "pupils/2",
    `pupils/2/${assignment}`,
    `homework/${assignment}`,
  ])
    expect(await statusesOf(`classes/${id}/${path}`), path).toEqual([200, 403, 404, 404]);
  for (const path of [`classes/${id}/homework`, `matches/${match}`])
    expect(await statusesOf(path), path).toEqual([200, 200, 404, 404]);
});

test("a teacher cannot reach another class's homework or cards through their own class", async () => {
  const { cards, assignment, read, other } = await classInUse();
  const asOwn = (command, payload) => other.teacher.send(command, { id: other.id, ...payload });
  expect(await codeOf(asOwn("class:assignment", { assignment, title: "Mine" }))).toBe("not-found");
  await asOwn("class:assignment", { assignment, remove: true });
  await asOwn("class:card", { replacing: cards[0].card });
  expect((await other.read(`homework/${assignment}`)).error.code).toBe("not-found");
  expect(await other.read(`pupils/1/${assignment}`)).toEqual({ matches: [] });
  const attempt = { id: other.id, assignment, index: 0, first: "me" };
  expect(await codeOf(other.pupils[0].send("class:attempt", attempt))).toBe("not-found");

  expect((await read("homework")).assignments).toMatchObject([{ title: "Week 1", done: 1 }]);
  expect((await site.connect().http("/api/cards", "POST", { card: cards[0].card })).status).toBe(
    200,
  );
});

test("an invitation makes one colleague, who needs an account and keeps the class under a new private link", async () => {
  const { id, teacher, viewOf } = await openClass(site, 0);
  const { secret } = await teacher.must("class:invite", { id });
  const accept = (client) => codeOf(client.send("class:accept", { id, secret }));
  const colleague = await site.guest();
  expect(await accept(colleague)).toBe("forbidden");
  await signUp(colleague);
  expect([await accept(colleague), await accept(colleague)]).toEqual(["ok", "ok"]);
  expect(await accept(await signUp(await site.guest()))).toBe("not-found");

  await colleague.must("class:link", { id });
  await teacher.must("class:link", { id });
  expect((await viewOf(teacher)).teachers).toEqual([
    { number: 0, username: null, isMe: true },
    { number: 1, username: colleague.username, isMe: false },
  ]);
  const laptop = await site
    .connect()
    .http("/api/sessions", "POST", { username: colleague.username, password: "correct horse" });
  expect((await site.connect(laptop.body).http("/api/me/classes")).body.classes).toMatchObject([
    { id, role: "teacher" },
  ]);
});

test("a dismissed teacher cannot come back by what they knew, and the last teacher stays", async () => {
  const { id, teacher } = await openClass(site, 0);
  const colleague = await signUp(await site.guest());
  await colleague.must("class:accept", { id, ...(await teacher.must("class:invite", { id })) });
  const link = await colleague.must("class:link", { id });
  const spare = await colleague.must("class:invite", { id });

  const dismiss = (number) => codeOf(teacher.send("class:dismiss", { id, teacher: number }));
  expect([await dismiss(1), await dismiss(1), await dismiss(0)]).toEqual([
    "ok",
    "ok",
    "not-allowed",
  ]);
  expect([
    await codeOf(colleague.send("class:reclaim", { id, secret: link.secret })),
    await codeOf(colleague.send("class:accept", { id, secret: spare.secret })),
    await codeOf(colleague.send("class:view", { id })),
  ]).toEqual(Array(3).fill("not-found"));
});

test("an invitation lasts a week", async () => {
  const { id, teacher } = await openClass(site, 0);
  const { secret } = await teacher.must("class:invite", { id });
  time.skip(7 * 86_400_000 + 1);
  const late = await signUp(await site.guest());
  expect(await codeOf(late.send("class:accept", { id, secret }))).toBe("not-found");
});
