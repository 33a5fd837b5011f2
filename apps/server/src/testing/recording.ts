/** Plays a little of everything on a server, and notes how it reads. See "Releases" in docs/architecture.md. */

import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { restore } from "../platform/database/backup";
import { signUp } from "./accounts";
import { enrolClass } from "./classroom";
import { Client } from "./client";
import { beginDuel } from "./duels";
import { act, newModerator } from "./moderators";

export const STORED = fileURLToPath(new URL("../releases/stored/", import.meta.url));

/** SQLite opens the very bytes that were written. PostgreSQL gets their rows, in their format. */
export async function restoreStored(format, place) {
  const file = `${STORED}${format}.sqlite`;
  if ("file" in place) writeFileSync(place.file, readFileSync(file));
  else await restore(file, place);
}

async function play(players, id, moves) {
  for (const move of moves) {
    const { match } = await players[0].must("match:watch", { id });
    await players[match.turn].must("match:move", { id, version: match.version, move });
  }
}

/** All that a guest can read of what is stored, by the path or class that it came from. */
export async function readAll(url, guest) {
  const client = new Client(url, guest);
  const read = {};
  const get = async (path) => {
    read[path] = (await client.http(path)).body;
    return read[path];
  };
  for (const path of ["/api/me", "/api/me/results", "/api/matches"]) await get(path);
  for (const { id } of (await get("/api/me/matches")).matches) await get(`/api/matches/${id}`);
  for (const { id } of (await get("/api/me/classes")).classes) {
    const { now: _, ...stored } = (await client.must("class:view", { id })).view;
    read[`class ${id}`] = stored;
  }
  client.close();
  return read;
}

/** An account that moderates, and a guest whom it has blocked, reported and suspended. */
async function recordAccount(site) {
  const moderator = await newModerator(site);
  const pest = await site.guest();
  const { id: match } = await pest.create("nim 3");
  await moderator.http("/api/me/blocks", "POST", { match, seat: 0 });
  await act(moderator, "suspend", pest);
  await moderator.http("/api/reports", "POST", { match, seat: 0, reason: "name" });
  await moderator.http("/api/me/progress", "POST", {
    player: moderator.guest.player.id,
    changes: [{ kind: "lesson", slug: "fourteen-stones", source: "tab", number: 1 }],
  });
  const rival = await signUp(await site.guest());
  await rival.must("duel:leave", await beginDuel([moderator, rival], { rated: true }));
  await moderator.must("arena:join", (await moderator.must("arena:create", { minutes: 60 })).arena);
  const { username, recoveryCode } = moderator;
  return { username, recoveryCode, readings: await readAsAccount(moderator) };
}

/** A class with a card, homework and a question. Gives the card, and how its reports read. */
async function recordTerm(site) {
  const room = await enrolClass(site, ["Zoë"]);
  const { id, teacher, pupils, cards } = room;
  const assignment = await room.assign({
    setups: ["nim 1"],
    due: "2027-01-08",
    timeZone: "Asia/Tokyo",
  });
  await room.attempt(pupils[0], assignment);
  const { question } = await teacher.must("class:ask", { id, setup: "nim 1 2" });
  await pupils[0].must("class:answer", { id, question, move: "2:1" });
  await teacher.must("class:reveal", { id, question, stage: "truth" });
  await room.download();
  const readings = {};
  for (const path of ["homework", `homework/${assignment}`, "progress", "pupils/1"])
    readings[`/api/classes/${id}/${path}`] = await room.read(path);
  return { teacher: teacher.guest, card: cards[0].card, readings };
}

export async function readAsAccount(client) {
  const read = {};
  for (const path of [
    "me",
    "me/duels",
    "arenas",
    `players/${(await client.http("/api/me")).body.player.username}/ratings`,
    "me/progress",
    "me/moderation",
    "moderation/reports",
    "moderation/suspensions",
    "moderation/actions",
  ])
    read[path] = (await client.http(`/api/${path}`)).body;
  return read;
}

export async function record(site, time) {
  const players = [await site.guest(), await site.guest()];
  const [host, friend] = players;
  await host.http("/api/me", "PATCH", { name: "Zoë <b>" });
  async function begin(setup, moves, more = {}) {
    time.skip(1_000);
    const { id } = await host.create(setup, more);
    await friend.must("match:join", { id });
    await play(players, id, moves);
    return id;
  }

  const won = await begin("nim 1 2", ["2:1", "1:0", "2:0"]);
  for (const player of players) await player.must("match:rematch", { id: won });
  await begin("pick 1-3", ["3", "2", "1"], { public: false });
  await begin(`subtraction 9 take=1,2,${10n ** 110n},${10n ** 111n}`, ["1:8", "1:6"]);
  const resigned = await begin('custom 9 rule="n -> n - k*k for k in 1..isqrt(n)"', ["1:5"]);
  await friend.must("match:resign", { id: resigned });
  await begin("divide 10^30 7", ["2:3"], { clock: { initial: 10, increment: 0 } });
  await time.advance(10_000);

  const inPlay = await begin("cram 3x3", ["a1-b1"], { clock: { initial: 600, increment: 2 } });
  await host.must("match:takeback", { id: inPlay, version: 3 });
  await friend.must("match:answer-takeback", { id: inPlay, version: 4, accept: true });
  time.skip(3_000);
  await play(players, inPlay, ["a1-a2"]);
  await host.create("race 0 to=21 add=1-4");
  time.skip(1_000);
  const against = await host.create("nim 2 2", { opponent: "bot" });
  await host.must("match:move", { id: against.id, version: against.version, move: "1:1" });
  await host.follow(against, ({ moves }) => moves.length === 2);

  const teacher = await site.guest();
  const { id } = await teacher.must("class:open", {});
  for (const player of players) await player.must("class:join", { id });
  time.skip(1_000);
  await teacher.must("class:start", { id, after: 0, mode: "pairs", setups: ["nim 1 1"] });
  const { match } = (await host.must("class:view", { id })).view;
  const { seat } = await host.must("match:watch", { id: match });
  await play(seat === 0 ? players : [friend, host], match, ["1:0", "2:0"]);

  const account = await recordAccount(site);
  const term = await recordTerm(site);
  const guests = [host, friend, teacher].map(({ guest }) => guest);
  // The download waits until every move is assessed.
  await fetch(`${site.url}/api/classes/${id}/results.csv`, {
    headers: { authorization: `Bearer ${teacher.guest.token}` },
  });
  for (const client of [...players, teacher]) client.close();
  await site.restart(() => {});
  const readings = [];
  for (const guest of guests) readings.push(await readAll(site.url, guest));
  return { at: time.now(), guests, readings, inPlay, account, term };
}
