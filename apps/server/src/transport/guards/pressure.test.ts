import { expect, test } from "vitest";
import { RATE_LIMITS } from "../../platform/limits/rate-limits";
import { codeOf, useSite } from "../../testing/site";

const site = useSite();

test("40 clients behind one address join, play and reconnect at once, and nobody is refused", async () => {
  const pairs = await Promise.all(Array.from({ length: 20 }, () => site.pair("nim 2 2")));
  await Promise.all(
    pairs.map(({ host, id }) => host.must("match:move", { id, version: 2, move: "1:0" })),
  );
  const returns = pairs.flatMap(({ host, friend, id }) =>
    [host, friend].map((player) => {
      player.socket.disconnect().connect();
      return codeOf(player.send("match:join", { id }));
    }),
  );
  expect(await Promise.all(returns)).toEqual(Array(40).fill("ok"));
  const ends = pairs.map(({ friend, id }) =>
    codeOf(friend.send("match:move", { id, version: 3, move: "2:0" })),
  );
  expect(await Promise.all(ends)).toEqual(Array(20).fill("ok"));
});

// Last, because it uses up the address's allowances.
test("with every other limit used up, a move is still played", async () => {
  const { host, id } = await site.pair("nim 3");
  const stranger = site.connect();
  const guessers = await Promise.all(Array.from({ length: 50 }, site.guest));
  let guessed = 0;
  const http = async (client, ...request) => (await client.http(...request)).body;
  const spenders = {
    identity: () => http(host, "/api/me", "PATCH", {}),
    guests: () => http(stranger, "/api/transfers", "POST", {}),
    progress: () => http(host, "/api/me/progress", "POST", {}),
    exports: () => http(host, "/api/me/export"),
    reports: () => http(host, "/api/reports", "POST", {}),
    signIns: () => http(host, "/api/sessions", "POST", { username: "nobody", password: "" }),
    guesses: () => host.send("class:join", { code: "AAAAAA" }),
    guessesByAddress: async () =>
      guessers[guessed++ % guessers.length].send("class:join", { code: "AAAAAA" }),
    cardGuesses: () => http(stranger, "/api/cards", "POST", { card: "AAAAAAAAAA" }),
    downloads: () => http(host, "/api/classes/none/progress.csv"),
    creations: () => host.send("match:create", {}),
    reactions: () => host.send("match:react", {}),
    commands: () => host.send("match:claim", {}),
    watching: () => host.send("match:watch", {}),
    anonymous: () => stranger.send("match:watch", {}),
  };
  // Sign-ups and shown names are counted only when they succeed.
  expect([...Object.keys(spenders), "moves", "signUps", "shownNames"].sort()).toEqual(
    Object.keys(RATE_LIMITS).sort(),
  );
  for (const spend of Object.values(spenders)) {
    let codes = [];
    while (!codes.includes("rate-limited"))
      codes = await Promise.all(Array.from({ length: 50 }, () => codeOf(spend())));
  }
  expect(await codeOf(host.send("match:move", { id, version: 2, move: "1:1" }))).toBe("ok");
});
