/** As `wire.test.ts`, and under its rule, for accounts, duels, arenas, a class's term and the lobby's changes. */
import { expect, test } from "vitest";
import { FakeTime } from "../testing/fake-time";
import { expectJson, rawWire, refusal } from "../testing/raw-wire";
import { useSite } from "../testing/site";

const time = new FakeTime();
const site = useSite({ time });
const { http, connect, open } = rawWire(site);

const login = (username, password = "seven green kites") =>
  `{"username": "${username}", "password": "${password}"}`;

async function account(username) {
  const [, { token }] = await http("POST", "/api/accounts", "", login(username));
  return open(token);
}

test("the lobby as changes, and a rule with rows and scores", async () => {
  const [a, b] = [await connect("A"), await connect("B")];
  await b.says(
    '"lobby:watch", {"on": true, "changes": true}',
    '{"lobby": {"challenges": [], "live": [], "featured": null}}',
  );
  const setup = JSON.stringify(
    'custom (1,5) rule="(a, ...r) -> r score a; (...r, a) -> r score a"',
  );
  const { match } = await a.says(
    `"match:create", {"setup": ${setup}, "opponent": "anyone", "first": "me"}`,
  );
  const id = `"id": "${match.id}"`;
  await time.advance(1_000);
  await b.hears(
    "lobby:changes",
    `{"challenges": {"ids": ["${match.id}"], "entries": [{${id}, "status": "waiting"}]}}`,
  );
  await b.says(`"match:join", {${id}}`);
  await time.advance(1_000);
  await b.hears(
    "lobby:changes",
    `{"challenges": {"ids": [], "entries": []}, "live": {"entries": [{${id}}]}, "featured": "${match.id}"}`,
  );
  await a.says(`"match:move", {${id}, "version": 2, "move": "1:(1,)"}`);
  await b.says(`"match:move", {${id}, "version": 3, "move": "1:()"}`);
  await a.says(`"match:watch", {${id}}`, '{"match": {"result": {"winner": 0, "by": "play"}}}');
});

test("an account", async () => {
  const guest = await connect("G");
  const [, made] = await http("POST", "/api/accounts", guest.token, login("Kestrel"));
  expectJson(made, `{"player": {"id": "${guest.id}", "username": "Kestrel"}}`);
  expectJson(
    await http("POST", "/api/sessions", "", login("kestrel", "not the password")),
    '[401, {"error": {"code": "unauthenticated"}}]',
  );
  const [, { token }] = await http("POST", "/api/sessions", "", login("kestrel"));
  expectJson(await http("GET", "/api/me", token), `[200, {"player": {"id": "${guest.id}"}}]`);
  expectJson(
    await http("GET", "/api/players/KESTREL"),
    '[200, {"player": {"username": "Kestrel"}, "rating": {"value": 1500, "deviation": 350, "duels": 0}}]',
  );
  await http("DELETE", "/api/sessions/current", token);
  expectJson(await http("GET", "/api/me", token), '[200, {"player": null}]');
  expectJson(
    await http("GET", "/api/sessions", made.token),
    '[200, {"devices": [{"current": true}]}]',
  );
  const recovery = `{"username": "Kestrel", "code": "${made.recoveryCode}", "password": "eight blue boats"}`;
  expectJson(
    await http("POST", "/api/recoveries", "", recovery),
    `[200, {"player": {"id": "${guest.id}"}}]`,
  );
});

test("a rated duel, and a block after it", async () => {
  const [a, b] = [await account("Heron"), await account("Plover")];
  const { duel } = await a.says(
    '"duel:create", {"opponent": "friend", "game": "fresh", "rated": true, "key": "k"}',
    '{"ok": true, "seat": 0, "duel": {"status": "waiting", "legs": [], "score": [0, 0]}}',
  );
  const id = `"id": "${duel.id}"`;
  const joined = await b.says(
    `"duel:join", {${id}}`,
    '{"seat": 1, "duel": {"status": "choosing", "seats": [{"username": "Heron"}, {"username": "Plover"}]}}',
  );
  expect(joined.duel.setups).toEqual([expect.any(String), expect.any(String)]);
  await time.advance(500);
  await a.hears("duel:state", `{${id}, "status": "choosing", "chosen": [false, false]}`);
  await a.says(`"duel:choose", {${id}, "first": "me"}`);
  await b.says(`"duel:choose", {${id}, "first": "opponent"}`, '{"duel": {"status": "playing"}}');

  let match = "";
  for (const leg of [0, 1]) {
    match = (await http("GET", `/api/duels/${duel.id}`))[1].legs[leg];
    await b.says(
      `"match:watch", {"id": "${match}"}`,
      `{"seat": 1, "match": {"first": 0, "duel": {${id}, "leg": ${leg}, "rated": true}}}`,
    );
    await b.says(`"match:resign", {"id": "${match}"}`);
    await time.advance(5_000);
  }
  await a.says(
    `"duel:watch", {${id}}`,
    '{"seat": 0, "duel": {"status": "over", "score": [2, 0], "result": {"winner": 0, "by": "legs"}}}',
  );
  const [, { rating }] = await http("GET", "/api/players/Heron");
  expect([rating.value, rating.deviation, rating.duels].map(Math.round)).toEqual([1662, 290, 1]);
  expectJson(await http("GET", "/api/me/duels", b.token), `[200, {"duels": [{${id}, "seat": 1}]}]`);

  expectJson(
    await http("POST", "/api/me/blocks", a.token, `{"match": "${match}", "seat": 1}`),
    '[200, {"blocks": [{"name": "Plover"}]}]',
  );
  await b.says(`"duel:rematch", {${id}}`, refusal("forbidden"));
});

test("an arena", async () => {
  const [a, b] = [await account("Osprey"), await account("Curlew")];
  const { arena } = await a.says(
    '"arena:create", {"minutes": 10, "key": "k"}',
    '{"isCreator": true}',
  );
  const id = `"id": "${arena.id}"`;
  for (const player of [a, b]) await player.says(`"arena:join", {${id}}`, '{"me": {"points": 0}}');
  await time.advance(arena.startsAt - time.now() + 10_000);
  await b.hears("arena:paired", `{${id}}`);
  expectJson(
    await http("GET", `/api/arenas/${arena.id}`),
    '[200, {"arena": {"status": "running", "game": "fresh", "players": 2}}]',
  );
  await b.says(`"arena:pause", {${id}}`, '{"me": {"paused": true}}');
});

test("a class's cards, homework, question and download", async () => {
  const teacher = await connect("T");
  const opened = await teacher.says('"class:open", {"timeZone": "Europe/Paris"}');
  const [id, routes] = [`"id": "${opened.id}"`, `/api/classes/${opened.id}`];
  const { pupils } = await teacher.says(
    `"class:enrol", {${id}, "names": ["Ada"]}`,
    '{"pupils": [{"number": 1, "name": "Ada"}]}',
  );
  const [, { token }] = await http(
    "POST",
    "/api/cards",
    "",
    `{"card": " ${pupils[0].card.toLowerCase()}"}`,
  );
  const pupil = await open(token);

  const { assignment } = await teacher.says(
    `"class:assign", {${id}, "title": "Week 1", "setups": ["nim 1"], "due": "2099-01-08T16:00"}`,
  );
  const { match } = await pupil.says(
    `"class:attempt", {${id}, "assignment": "${assignment}", "index": 0, "first": "me"}`,
  );
  await pupil.says(`"match:move", {"id": "${match}", "version": 1, "move": "1:0"}`);
  expectJson(
    await http("GET", `${routes}/homework`, teacher.token),
    `[200, {"assignments": [{"title": "Week 1", "due": ${Date.UTC(2099, 0, 8, 15)}, "done": 1, "late": 0}]}]`,
  );

  const { question } = await teacher.says(`"class:ask", {${id}, "setup": "nim 1 2"}`);
  const asked = `${id}, "question": "${question}"`;
  await pupil.says(`"class:answer", {${asked}, "move": "2:1"}`);
  await pupil.says(`"class:reveal", {${asked}, "stage": "truth"}`, refusal("forbidden"));
  await teacher.says(`"class:reveal", {${asked}, "stage": "truth"}`);
  await teacher.says(
    `"class:view", {${id}}`,
    '{"view": {"question": {"truth": "win", "tally": [{"move": "2:1", "count": 1, "isRight": true}]}}}',
  );

  const download = await fetch(`${site.url}${routes}/progress.csv`, {
    headers: { authorization: `Bearer ${teacher.token}` },
  });
  const [heading] = (await download.text()).split("\r\n");
  expect(heading).toContain(
    "Name,Pupil,Date,Time,Kind,Title,Status,Due,Time due,Done,Time done,Matches finished,Matches won,Winning positions,Winning positions kept",
  );
});
