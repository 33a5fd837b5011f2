import { expect, test } from "vitest";
import { hashOf } from "../../kernel";
import { browserAt, PASSWORD, rowsMentioning, signIn, signUp } from "../../testing/accounts";
import { FakeTime } from "../../testing/fake-time";
import { act, newModerator } from "../../testing/moderators";
import { contentsOf, execute } from "../../testing/places";
import { useSite } from "../../testing/site";

const DAY_MS = 24 * 3_600_000;
const time = new FakeTime();
const site = useSite({ time });

/** An account that has been everywhere that stores anything about a player. */
async function busyAccount() {
  const { host: ada, friend, id } = await site.pair("nim 3 4");
  await signUp(ada);
  await ada.must("match:move", { id, version: 2, move: "1:1" });
  await ada.create("nim 1 2", { opponent: "bot", key: "own" });
  await friend.must("lobby:pair", { game: "twos" });
  await ada.must("lobby:pair", { game: "twos", key: "pair" });
  await ada.must("class:open", { key: "own" });

  const teacher = await site.guest();
  const room = await teacher.must("class:open", {});
  await ada.must("class:join", { id: room.id, name: "Lovelace" });
  await friend.must("class:join", { id: room.id, name: "Babbage" });
  await teacher.must("class:start", { id: room.id, after: 0, mode: "pairs", setups: ["nim 2"] });

  await ada.http("/api/me", "PATCH", { name: "Countess" });
  for (const [client, seat] of [
    [ada, 1],
    [friend, 0],
  ]) {
    await client.http("/api/me/blocks", "POST", { match: id, seat });
    await client.http("/api/reports", "POST", { match: id, seat, reason: "stalling" });
  }
  const moderator = await newModerator(site);
  await act(moderator, "reset-name", ada);
  await execute(site.place, `insert into moderators values ('${ada.guest.player.id}')`);
  await act(ada, "suspend", await site.guest());
  await execute(site.place, `insert into suspensions values ('${ada.guest.player.id}', 0)`);
  await execute(
    site.place,
    `insert into class_stumbles values ('${room.id}', 1, 'a', '${ada.guest.player.id}', '${id}', 3, 1)`,
  );
  await signIn(browserAt(site.url), ada.username, "a slip");
  await ada.http("/api/me/transfers", "POST");
  await ada.http("/api/me/progress", "POST", {
    player: ada.guest.player.id,
    changes: [{ kind: "lesson", slug: "snap", source: "tab", number: 1 }],
  });
  return { ada, friend, teacher, id, room };
}

test("the download has all of the player's own, no secret, and no classmate's name", async () => {
  const { ada, id, room } = await busyAccount();
  await execute(site.place, "delete from suspensions");
  for (let made = 0; made < 30; made++) await ada.create("nim 1");
  const { body } = await ada.http("/api/me/export");
  expect(body).toMatchObject({
    player: { id: ada.guest.player.id, username: ada.username },
    account: { createdAt: time.now() },
    missedWins: [{ match: id, version: 3 }],
    devices: [{ signedIn: time.now() }],
    moderation: {
      blocks: [{}],
      reportsMade: [{ reason: "stalling", match: id }],
      actionsTaken: [{ action: "reset-name", name: "Countess" }],
    },
  });
  expect(body.classes).toContainEqual(expect.objectContaining({ id: room.id, name: "Lovelace" }));
  expect(new Set(body.matches.map((match) => match.id)).size).toBe(34);
  expect(body.matches.find((match) => match.id === id)).toMatchObject({ seat: 0, moves: ["1:1"] });
  expect(JSON.stringify(body)).not.toMatch(/Babbage|argon2|hash/);
  expect((await browserAt(site.url)("/api/me/export")).status).toBe(401);
  await ada.http("/api/me", "DELETE");
});

test("after an account is deleted, no table has anything of it, and the others keep their own", async () => {
  const { ada, friend, teacher, id, room } = await busyAccount();
  const traces = [
    ada.guest.player.id,
    ada.username,
    hashOf(ada.username),
    hashOf(ada.guest.token),
    "Countess",
    "Lovelace",
  ];
  const tables = new Set(
    (await rowsMentioning(site.place, traces)).map((row) => row.split(":")[0]),
  );
  // Only several nodes store who is present.
  tables.delete("visits");
  expect([...tables].sort().join(" ")).toBe(
    "accounts blocks class_members class_results class_stumbles classes known_browsers match_events matches " +
      "moderator_actions moderators pairings players progress reports suspensions tokens transfers wrong_guesses",
  );

  const remove = async (password) =>
    (await ada.http("/api/accounts/current", "DELETE", { password })).status;
  expect([await remove("a wrong one"), await remove(PASSWORD)]).toEqual([403, 200]);
  await time.advance(10_000);
  expect(await rowsMentioning(site.place, traces)).toEqual([]);
  expect((await friend.http(`/api/matches/${id}`)).body).toMatchObject({
    seats: [{ name: "Former player" }, {}],
    moves: ["1:1"],
  });
  expect((await teacher.must("class:view", { id: room.id })).view.pupils).toMatchObject([
    { name: "Babbage" },
  ]);
  expect((await signIn(browserAt(site.url), ada.username)).status).toBe(401);
  await signUp(await site.guest(), ada.username);
});

test("matches that are asked for during a deletion leave no trace either", async () => {
  const [guest, host] = [await site.guest(), await site.guest()];
  const invitations = await Promise.all(Array.from({ length: 10 }, () => host.create("nim 3")));
  await guest.create("nim 3");
  await Promise.allSettled([
    guest.http("/api/me", "DELETE"),
    ...invitations.flatMap(({ id }) => [guest.send("match:join", { id }), guest.create("nim 3")]),
  ]);
  await site.restart(() => {});
  expect(await rowsMentioning(site.place, [guest.guest.player.id])).toEqual([]);
});

test("after 180 days without a visit a guest goes, unless they have a match, a class or an account", async () => {
  const guests = await Promise.all(Array.from({ length: 5 }, site.guest));
  const [idle, visitor, player, teacher, account] = guests;
  await idle.http("/api/me", "PATCH", { name: "Forgotten" });
  await player.create("nim 3");
  await signUp(account);
  const stored = async () => {
    const { players } = await contentsOf(site.place);
    return guests.map(({ guest }) => players.some((row) => row.includes(guest.player.id)));
  };

  await time.advance(179 * DAY_MS);
  expect(await stored()).toEqual([true, true, true, true, true]);
  await visitor.http("/api/me");
  await teacher.must("class:open", {});
  await time.advance(2 * DAY_MS);
  expect(await stored()).toEqual([false, true, true, true, true]);
  expect(await rowsMentioning(site.place, [idle.guest.player.id, "Forgotten"])).toEqual([]);

  // By then the class has expired too.
  for (let month = 0; month < 13; month++) await time.advance(31 * DAY_MS);
  expect(await stored()).toEqual([false, false, true, false, true]);
});
