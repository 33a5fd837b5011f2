/**
 * A released program's side of the wire, frame by frame, with none of our own client code. A later
 * version may add fields, events and tests here. It may not change or remove any.
 */
import { test } from "vitest";
import { FakeTime } from "../testing/fake-time";
import { expectJson, rawWire, refusal } from "../testing/raw-wire";
import { useSite } from "../testing/site";

const time = new FakeTime();
const { http, connect } = rawWire(useSite({ time }));

test("a match between friends, from the invitation to the rematch", async () => {
  const [a, b, c] = [await connect("A"), await connect("B"), await connect("C")];
  const create = `"match:create", {"setup": "Nim [1, 2]", "opponent": "friend", "first": "opponent-chooses",
    "key": "k", "public": true, "clock": {"initial": 60, "increment": 2}}`;
  const { match } = await a.says(
    create,
    `{"ok": true, "seat": 0, "match": {"version": 1, "setup": "nim 1 2", "moves": [], "position": "nim 1 2",
      "status": "waiting", "seats": [{"name": "A"}, null], "first": null, "turn": null, "public": true,
      "firstRule": "opponent-chooses", "clock": {"initial": 60, "increment": 2, "left": [60000, 60000]}}}`,
  );
  const id = `"id": "${match.id}"`;
  const event = (fields) => a.hears("match:event", `{${id}, ${fields}}`);
  await a.says(create, `{"ok": true, "match": {${id}}}`);

  await b.says(`"match:join", {${id}}`, '{"ok": true, "seat": 1, "match": {"version": 2}}');
  await event('"version": 2, "type": "joined", "name": "B", "first": null');
  await c.says(`"match:join", {${id}}`, refusal("seat-taken"));
  await b.says(`"match:choose", {${id}, "first": 0}`, '{"ok": true, "version": 3}');
  await event('"version": 3, "type": "chosen", "first": 0');
  await c.says(
    `"match:watch", {${id}}`,
    '{"seat": null, "presence": {"away": [null, null], "spectators": 1}}',
  );
  await time.advance(1_000);
  await a.hears("match:presence", `{${id}, "away": [null, null], "spectators": 1}`);

  const move = (version, text) => `"match:move", {${id}, "version": ${version}, "move": "${text}"}`;
  await b.says(move(3, "2:0"), refusal("not-your-turn"));
  await c.says(move(3, "2:0"), refusal("not-seated"));
  await a.says(move(3, "2:7"), refusal("illegal-move"));
  await a.says(move(3, "2:0"), '{"ok": true, "version": 4}');
  await event(`"version": 4, "type": "moved", "seat": 0, "move": "2:0", "seen": 3, "position": "nim 1 0",
    "turn": 1, "left": [61000, 60000]`);
  await a.says(move(3, "2:0"), '{"ok": true, "version": 4}');
  await a.says(move(3, "2:1"), refusal("stale"));
  await a.says(`"match:claim", {${id}}`, refusal("not-allowed"));

  await a.says(`"match:takeback", {${id}, "version": 4}`, '{"ok": true, "version": 5}');
  await event('"version": 5, "type": "takeback-asked", "seat": 0, "ply": 0');
  await b.says(`"match:answer-takeback", {${id}, "version": 5, "accept": true}`, '{"version": 6}');
  await event('"version": 6, "type": "taken-back", "seat": 0, "ply": 0, "position": "nim 1 2"');
  await a.says(move(6, "1:0"));
  await event('"version": 7, "type": "moved"');
  await b.says(move(7, "2:0"));
  await event('"version": 8, "type": "moved", "turn": null, "result": {"winner": 1, "by": "play"}');
  await a.says(`"match:resign", {${id}}`, refusal("match-over"));

  await b.says(`"match:react", {${id}, "phrase": "Good game"}`);
  await a.hears("match:reaction", `{${id}, "seat": 1, "phrase": "Good game"}`);
  await http("PATCH", "/api/me", b.token, '{"name": "D"}');
  await a.hears("match:renamed", `{${id}, "seat": 1, "name": "D"}`);
  expectJson(
    await http("GET", `/api/matches/${match.id}`),
    `[200, {${id}, "version": 8, "setup": "nim 1 2", "moves": ["1:0", "2:0"], "position": "nim 0 0", "status": "over",
      "seats": [{"name": "A"}, {"name": "D"}], "first": 0, "turn": null, "result": {"winner": 1, "by": "play"}}]`,
  );
  expectJson(
    await http("GET", "/api/me/matches?only=finished&game=nim", b.token),
    `[200, {"matches": [{${id}, "seat": 1, "status": "over"}]}]`,
  );
  expectJson(
    await http("GET", "/api/me/results", b.token),
    '[200, {"results": [{"game": "nim", "won": 1, "drawn": 0, "lost": 0}]}]',
  );

  await a.says(`"match:rematch", {${id}}`, '{"ok": true, "version": 9}');
  await event('"version": 9, "type": "rematch-offered", "seat": 0');
  const { next } = await b.says(`"match:rematch", {${id}, "accept": true, "version": 9}`);
  await event(`"version": 10, "type": "rematched", "next": "${next}"`);
  await a.says(`"match:unwatch", {${id}}`);
  await a.says(`"match:watch", {"id": "${next}"}`, '{"match": {"first": 1, "score": [0, 1]}}');
  await b.says(`"match:abort", {"id": "${next}"}`);
  await a.hears("match:event", '{"type": "ended", "result": {"winner": null, "by": "abort"}}');
});

test("the bot, the lobby and refusals", async () => {
  const [a, b] = [await connect("A"), await connect("B")];
  const { match } = await a.says(
    '"match:create", {"setup": "nim 3 4 5", "opponent": "bot", "first": "opponent", "level": "perfect"}',
    '{"match": {"status": "playing", "seats": [{"name": "A"}, {"bot": true, "level": "perfect"}]}}',
  );
  await a.hears("match:event", '{"version": 2, "type": "moved", "seat": 1, "move": "1:1"}');
  expectJson(await http("GET", "/api/matches"), `[200, {"matches": [{"id": "${match.id}"}]}]`);
  await a.says(`"match:resign", {"id": "${match.id}"}`, '{"ok": true, "version": 3}');
  await a.hears(
    "match:event",
    '{"type": "ended", "seat": 0, "result": {"winner": 1, "by": "resignation"}}',
  );

  await b.says(
    '"lobby:watch", {"on": true}',
    '{"lobby": {"challenges": [], "live": [], "featured": null}}',
  );
  await a.says('"lobby:pair", {"game": "twos"}', '{"seat": 0, "match": {"challenge": true}}');
  await time.advance(1_000);
  await b.hears(
    "lobby:state",
    '{"challenges": [{"status": "waiting", "seats": [{"name": "A"}, null]}]}',
  );
  await b.says('"lobby:pair", {"game": "twos", "key": "k"}', '{"ok": true, "seat": 1}');

  await a.says('"match:watch", {"id": "nosuchmatch1"}', refusal("not-found"));
  await a.says('"match:move", {}', refusal("invalid"));
  await a.says(
    '"match:create", {"setup": "cram 9x9", "opponent": "bot", "first": "me"}',
    refusal("too-large"),
  );
  expectJson(await http("GET", "/api/me/matches"), '[401, {"error": {"code": "unauthenticated"}}]');
  expectJson(await http("GET", "/healthz"), '[200, {"ok": true}]');

  const [, { code }] = await http("POST", "/api/me/transfers", b.token);
  expectJson(
    await http("POST", "/api/transfers", "", `{"code": "${code}"}`),
    '[200, {"player": {"name": "B"}}]',
  );
  await http("DELETE", "/api/me", b.token);
  expectJson(await http("GET", "/api/me", b.token), '[200, {"player": null}]');
});

test("a class", async () => {
  const [teacher, pupil] = [await connect("T"), await connect("P")];
  const opened = await teacher.says('"class:open", {"key": "k"}');
  const id = `"id": "${opened.id}"`;
  const { view } = await teacher.says(
    `"class:view", {${id}}`,
    '{"view": {"role": "teacher", "pupils": []}}',
  );
  await pupil.says(`"class:join", {"code": "${view.code}", "name": "Q"}`, `{"ok": true, ${id}}`);
  await pupil.says(`"class:set", {${id}, "paused": true}`, refusal("forbidden"));

  await teacher.says(
    `"class:start", {${id}, "after": 0, "mode": "bot", "setups": ["nim 1"], "level": "perfect"}`,
  );
  await pupil.hears("class:changed", `{${id}}`);
  const { match } = await pupil.says(`"class:play", {${id}, "round": 1, "first": "me"}`);
  await pupil.says(`"match:move", {"id": "${match}", "version": 1, "move": "1:0"}`);
  await teacher.says(`"class:pupil", {${id}, "pupil": "${pupil.id}", "name": "R"}`);
  await teacher.says(
    `"class:view", {${id}}`,
    '{"view": {"pupils": [{"name": "R", "played": 1, "won": 1}]}}',
  );
  await teacher.says(`"class:start", {${id}, "after": 1, "mode": "pairs", "setups": ["nim 2"]}`);
  await teacher.says(`"class:round", {${id}, "after": 2, "swap": "partners"}`);
  await teacher.says(`"class:set", {${id}, "locked": true, "paused": false, "revealed": true}`);

  const { secret } = await teacher.says(`"class:link", {${id}}`);
  const laptop = await connect("L");
  await laptop.says(`"class:reclaim", {${id}, "secret": "${secret}"}`);
  expectJson(await http("GET", "/api/me/classes", laptop.token), `[200, {"classes": [{${id}}]}]`);
  await laptop.says(`"class:delete", {${id}}`);
  await pupil.says(`"class:view", {${id}}`, refusal("not-found"));
});
