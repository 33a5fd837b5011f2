import { expect, test } from "vitest";
import { disconnection, rowsMentioning, signUp } from "../../testing/accounts";
import { enrolClass, openClass, playOut, showCard } from "../../testing/classroom";
import { FakeTime } from "../../testing/fake-time";
import { eventually } from "../../testing/nodes";
import { execute } from "../../testing/places";
import { codeOf, useSite } from "../../testing/site";

const DAY = 86_400_000;
const time = new FakeTime();
const site = useSite({ time });
const matchesOf = async (client) =>
  (await client.http("/api/me/matches")).body.matches.map(({ id }) => id);

async function beatBot(room, pupil, round = 1) {
  const { match } = await pupil.must("class:play", { id: room.id, round, first: "me" });
  await playOut(pupil, match);
  return match;
}

test("a card signs its pupil in on a wiped phone, in any case and spacing, with their results", async () => {
  const room = await enrolClass(site, ["Ada", "Bob"]);
  await room.start("bot", "nim 1");
  const match = await beatBot(room, room.pupils[0]);
  const [{ card, id }] = room.cards;

  const { body, pupil } = await showCard(
    site,
    ` ${card.slice(0, 5)} - ${card.slice(5)}`.toLowerCase(),
  );
  expect(body).toMatchObject({ player: { id, managed: true }, class: room.id });
  expect(body.player.name).not.toContain("Ada");
  expect(await room.viewOf(pupil)).toMatchObject({ name: "Ada", match, hasCard: true });
  expect((await room.viewOf(room.teacher)).pupils).toMatchObject([
    { name: "Ada", number: 1, won: 1 },
    { name: "Bob", number: 2, won: 0 },
  ]);
  expect(await pupil.must("class:join", { id: room.id, name: "Zorro" })).toMatchObject({
    fixedName: "Ada",
  });
});

test("a register sent again, even many times at once, finds the same pupils and cards", async () => {
  const room = await openClass(site, 1);
  await room.change(room.pupils[0], { name: "bob" });
  const enrol = () =>
    room.teacher.must("class:enrol", { id: room.id, names: ["Ada", "Bob", "Ada"] });
  const replies = await Promise.all(Array.from({ length: 10 }, enrol));
  expect(await room.names()).toEqual(["Ada", "Ada 2", "bob"]);
  const cards = replies.map(({ pupils }) => pupils.map(({ card }) => card));
  expect(cards).toEqual(Array(10).fill(cards[0]));
  expect(new Set(cards[0]).size).toBe(3);
});

test("a register that would overfill the class enrols nobody", async () => {
  const room = await openClass(site, 1);
  const names = Array.from({ length: 120 }, (_, index) => `Pupil ${index}`);
  expect((await room.teacher.send("class:enrol", { id: room.id, names })).error).toEqual({
    code: "too-large",
    message: "A class holds at most 120 pupils, and that would make 121.",
  });
  expect(await room.names()).toHaveLength(1);
});

test("replacing a card signs out whoever used it, keeps the results, and happens once", async () => {
  const room = await enrolClass(site, ["Ada"]);
  await room.start("bot", "nim 1");
  const match = await beatBot(room, room.pupils[0]);
  const old = room.cards[0].card;
  const replace = async () =>
    (await room.teacher.must("class:card", { id: room.id, pupils: [1], replacing: old })).pupils[0]
      .card;
  const signedOut = disconnection(room.pupils[0]);
  const card = await replace();
  await signedOut;

  expect(card).not.toBe(old);
  expect(await replace()).toBe(card);
  expect((await showCard(site, old)).status).toBe(404);
  expect((await room.pupils[0].http("/api/me")).body.player).toBeNull();
  expect(await matchesOf((await showCard(site, card)).pupil)).toEqual([match]);
});

test("the card of a pupil with an account opens their place in the class, and nothing of the account", async () => {
  const room = await openClass(site, 1);
  const ada = await signUp(room.pupils[0]);
  const { id: ownMatch } = await ada.create("nim 3", { opponent: "bot", public: false });
  await room.start("bot", "nim 1");
  const classMatch = await beatBot(room, ada);
  const [{ card }] = (await room.teacher.must("class:card", { id: room.id })).pupils;

  const { body, pupil: byCard } = await showCard(site, card);
  expect(body.player.id).not.toBe(ada.guest.player.id);
  expect(body.player.username).toBeUndefined();
  expect(await matchesOf(byCard)).toEqual([classMatch]);
  expect(await codeOf(byCard.send("match:resign", { id: ownMatch }))).toBe("not-seated");
  expect(await codeOf(ada.send("class:view", { id: room.id }))).toBe("seat-taken");

  await ada.must("class:join", { id: room.id });
  expect((await matchesOf(ada)).sort()).toEqual([classMatch, ownMatch].sort());
  expect(await matchesOf(byCard)).toEqual([]);
  expect((await room.viewOf(room.teacher)).pupils).toMatchObject([{ number: 1, won: 1 }]);
});

test("a card's player cannot become an account, a teacher, another class's pupil, or be renamed or deleted by its pupil", async () => {
  const [room, other] = [await enrolClass(site, ["Ada"]), await openClass(site, 0)];
  const [ada] = room.pupils;
  const { secret } = await other.teacher.must("class:link", { id: other.id });
  expect([
    await codeOf(ada.send("class:open", {})),
    await codeOf(ada.send("class:join", { code: other.code })),
    await codeOf(ada.send("class:reclaim", { id: other.id, secret })),
    (await ada.http("/api/me", "DELETE")).body.error?.code,
    (await ada.http("/api/me", "PATCH", { name: "Ada Lovelace" })).body.error?.code,
  ]).toEqual(Array(5).fill("forbidden"));

  const account = await ada.http("/api/accounts", "POST", {
    username: "adasown",
    password: "correct horse",
  });
  expect(account.body.player.id).not.toBe(room.cards[0].id);
  const again = await showCard(site, room.cards[0].card);
  expect(again.body.player.username).toBeUndefined();
});

test("merging Ada 2 into Ada adds up her work, and her phone carries on as Ada", async () => {
  const room = await enrolClass(site, ["Ada"]);
  const assignment = await room.assign({ setups: ["nim 1", "nim 1 1 1"] });
  await room.attempt(room.pupils[0], assignment);
  await room.start("bot", "nim 1");
  const first = await beatBot(room, room.pupils[0]);
  const phone = await site.guest();
  await phone.must("class:join", { code: room.code, name: "Ada" });
  await room.attempt(phone, assignment, { index: 1 });
  const second = await beatBot(room, phone);
  expect(await room.names()).toEqual(["Ada", "Ada 2"]);

  const merge = () => codeOf(room.teacher.send("class:merge", { id: room.id, from: 2, into: 1 }));
  expect([await merge(), await merge()]).toEqual(["ok", "not-found"]);
  expect((await room.viewOf(room.teacher)).pupils).toMatchObject([
    { name: "Ada", played: 2, won: 2 },
  ]);
  expect((await room.read("homework")).assignments).toMatchObject([{ done: 1 }]);
  await phone.must("class:join", { id: room.id });
  expect((await room.viewOf(phone)).name).toBe("Ada");
  expect(await matchesOf(phone)).toEqual(expect.arrayContaining([first, second]));
  expect((await room.teacher.http(`/api/matches/${second}`)).body.seats[0].name).toBe("Ada");
});

test("two who have played each other, and are playing now, can be merged, and one card is left", async () => {
  const room = await enrolClass(site, ["Ada", "Ada"]);
  await room.start("pairs", "nim 1 1");
  const { match } = await room.viewOf(room.pupils[0]);
  await Promise.all(room.pupils.map((pupil) => playOut(pupil, match)));
  await room.teacher.must("class:round", { id: room.id, after: 1, swap: "seats" });

  await room.teacher.must("class:merge", { id: room.id, from: 2, into: 1 });
  const { pupils, boards } = await room.viewOf(room.teacher);
  expect(pupils).toMatchObject([{ name: "Ada" }]);
  expect(boards).toMatchObject([{ result: { by: "abort" } }]);
  const statuses = [];
  for (const { card } of room.cards) statuses.push((await showCard(site, card)).status);
  expect(statuses).toEqual([200, 404]);
  expect(await rowsMentioning(site.place, [room.cards[1].id])).toEqual([]);
});

test("a pupil with a card meets only classmates, until the teacher allows strangers", async () => {
  const room = await enrolClass(site, ["Ada", "Bob"]);
  const [ada, bob] = room.pupils;
  const stranger = await site.guest();
  const { arena } = await (await signUp(await site.guest())).must("arena:create", { minutes: 60 });
  const waysToMeet = async () => [
    await codeOf(ada.send("match:join", { id: (await stranger.create("nim 3")).id })),
    await codeOf(stranger.send("match:join", { id: (await ada.create("nim 3")).id })),
    await codeOf(ada.send("lobby:pair", { game: "twos" })),
    await codeOf(ada.send("arena:join", arena)),
    await codeOf(ada.send("duel:create", { opponent: "anyone" })),
  ];
  expect(await waysToMeet()).not.toContain("ok");
  await bob.must("match:join", { id: (await ada.create("nim 3")).id });
  const { id } = await ada.create("nim 4", { opponent: "bot", public: true });
  expect(JSON.stringify((await stranger.http("/api/matches")).body)).not.toContain(id);

  await room.teacher.must("class:set", { id: room.id, strangers: true });
  expect(await waysToMeet()).toEqual(Array(5).fill("ok"));
});

test("a pupil who was waiting for a stranger is not paired once the teacher says no", async () => {
  const room = await enrolClass(site, ["Ada", "Bob"]);
  const [ada, bob] = room.pupils;
  const allow = (strangers) => room.teacher.must("class:set", { id: room.id, strangers });
  const { arena } = await (await signUp(await site.guest())).must("arena:create", {
    minutes: 60,
    rated: false,
  });
  await allow(true);
  const { duel } = await ada.must("duel:create", { opponent: "anyone", game: "nim" });
  await bob.must("arena:join", arena);
  await allow(false);
  await (await site.guest()).must("duel:create", { opponent: "anyone", game: "nim" });
  await (await site.guest()).must("arena:join", arena);

  await eventually(async () => {
    await time.advance(1_000);
    const rows = await execute(
      site.place,
      `select paused from arena_players where player_id = '${room.cards[1].id}'`,
    );
    return [rows[0].paused, (await ada.must("duel:watch", duel)).duel.status];
  }).toEqual([1, "over"]);
  expect((await bob.http("/api/me/duels")).body.duels).toEqual([]);
});

test("a browser that once joined as Ada cannot erase her term, and a new card shuts it out", async () => {
  const room = await enrolClass(site, ["Ada"]);
  await room.attempt(room.pupils[0], await room.assign({ setups: ["nim 1"] }));
  const [tablet, laptop] = [await room.newPupil(), await room.newPupil()];
  for (const from of [2, 3]) await room.teacher.must("class:merge", { id: room.id, from, into: 1 });

  await tablet.must("class:join", { id: room.id });
  await tablet.http("/api/me", "DELETE");
  expect(await room.viewOf(room.pupils[0])).toMatchObject({ name: "Ada", homework: { toDo: 0 } });

  await laptop.must("class:join", { id: room.id });
  await room.teacher.must("class:set", { id: room.id, locked: true });
  await room.teacher.must("class:card", { id: room.id, replacing: room.cards[0].card });
  expect(await codeOf(laptop.send("class:view", { id: room.id }))).toBe("not-found");
  expect(await codeOf(laptop.send("class:join", { id: room.id }))).toBe("forbidden");
});

test("nothing is left of a removed pupil, or of a deleted class", async () => {
  const room = await enrolClass(site, ["Philippa", "Quentin"]);
  const assignment = await room.assign({ title: "Secret title", setups: ["nim 1"] });
  for (const pupil of room.pupils) await room.attempt(pupil, assignment);
  await room.teacher.must("class:invite", { id: room.id });
  const { question } = await room.teacher.must("class:ask", { id: room.id, setup: "nim 1" });
  await room.pupils[1].must("class:answer", { id: room.id, question, move: null });
  await room.download();

  await room.change(room.pupils[0], { remove: true });
  const [gone, stays] = room.cards;
  expect(await rowsMentioning(site.place, ["Philippa", gone.id, gone.card])).toEqual([]);
  expect((await showCard(site, gone.card)).status).toBe(404);
  await room.teacher.must("class:delete", { id: room.id });
  expect(
    await rowsMentioning(site.place, [room.id, "Quentin", "Secret title", stays.id, stays.card]),
  ).toEqual([]);
});

test("a class outlives its only teacher, and its private link makes a new one", async () => {
  const { id, teacher, pupils, viewOf } = await enrolClass(site, ["Ada"]);
  const { secret } = await teacher.must("class:link", { id });
  expect((await teacher.http("/api/me", "DELETE")).status).toBe(200);
  expect((await pupils[0].http("/api/me/classes")).body.classes).toMatchObject([
    { id, name: "Ada" },
  ]);

  const heir = await site.guest();
  await heir.must("class:reclaim", { id, secret });
  expect(await viewOf(heir)).toMatchObject({
    teachers: [{ isMe: true }],
    pupils: [{ name: "Ada" }],
  });
});

test("a class and its unused cards outlive the summer, say when they expire, and then go", async () => {
  const room = await openClass(site, 0);
  const [{ card }] = (await room.teacher.must("class:enrol", { id: room.id, names: ["Ada"] }))
    .pupils;
  const expiry = time.now() + 365 * DAY;
  await time.advance(330 * DAY);
  const { pupil } = await showCard(site, card);
  expect((await room.viewOf(pupil)).expiresAt).toBe(expiry);
  expect((await room.teacher.http("/api/me/classes")).body.classes).toMatchObject([
    { expiresAt: expiry },
  ]);
  await time.advance(36 * DAY);
  expect((await showCard(site, card)).status).toBe(404);
});

// Last, because it uses up the address's allowance.
test("guessing cards is slowed, but a whole class signs in at once, and a QR code still works", async () => {
  const room = await openClass(site, 0);
  const names = Array.from({ length: 100 }, (_, index) => `Pupil ${index}`);
  const { pupils } = await room.teacher.must("class:enrol", { id: room.id, names });
  const visitor = site.connect();
  const statusOf = async (body) => (await visitor.http("/api/cards", "POST", body)).status;
  expect(await Promise.all(pupils.map(({ card }) => statusOf({ card })))).toEqual(
    Array(100).fill(200),
  );

  const guesses = await Promise.all(names.map(() => statusOf({ card: "AAAAAAAAAA" })));
  expect(guesses.filter((status) => status === 429).length).toBeGreaterThanOrEqual(40);
  const [{ card, id }, other] = pupils;
  expect(await statusOf({ card })).toBe(429);
  expect(await statusOf({ card, player: id })).toBe(200);
  expect(await statusOf({ card, player: other.id })).toBe(404);
});
