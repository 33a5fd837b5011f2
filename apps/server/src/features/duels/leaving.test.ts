import { CLAIM_AFTER_MS, INTERVAL_MS } from "@lastmove/protocol";
import { expect, test } from "vitest";
import { rowsMentioning, signUp } from "../../testing/accounts";
import { beginDuel, chooseBoth, duelOf, playLeg, ratingOf } from "../../testing/duels";
import { FakeTime } from "../../testing/fake-time";
import { act, newModerator } from "../../testing/moderators";
import { useSite } from "../../testing/site";

const time = new FakeTime();
const site = useSite({ time });
const guests = async () => [await site.guest(), await site.guest()];
const accounts = async () => Promise.all((await guests()).map((guest) => signUp(guest)));

test("whoever leads on time cannot win by resigning the other leg, or by deleting their account in it", async () => {
  for (const quit of [
    (player, id) => player.must("match:resign", { id }),
    (player) => player.http("/api/me", "DELETE"),
  ]) {
    const players = await accounts();
    const { id } = await chooseBoth(players, await beginDuel(players, { rated: true }));
    await playLeg(time, players, id, [0, 3_000]);
    await quit(players[0], (await duelOf(players[1], id)).legs[1]);
    expect(await duelOf(players[1], id)).toMatchObject({
      score: [1, 1],
      result: { winner: 1 },
      seats: [{}, { change: 162 }],
    });
  }
});

test.each([
  ["leaving while choosing", (players, duel) => players[1].must("duel:leave", duel)],
  [
    "not choosing in time",
    async (players, { id }) => {
      await players[0].must("duel:choose", { id, first: "me" });
      await time.advance(90_000);
    },
  ],
  [
    "leaving in a leg",
    async (players, duel) => {
      const { legs } = await chooseBoth(players, duel);
      await players[1].must("duel:leave", duel);
      expect((await players[0].http(`/api/matches/${legs[0]}`)).body.calledOff.why).toBe(
        "duel-over",
      );
    },
  ],
  [
    "going away for long enough to be claimed",
    async (players, { id }) => {
      await players[0].must("duel:choose", { id, first: "opponent" });
      const { legs } = (await players[1].must("duel:choose", { id, first: "me" })).duel;
      await players[0].must("match:watch", { id: legs[0] });
      time.skip(CLAIM_AFTER_MS);
      await players[0].must("match:claim", { id: legs[0] });
    },
  ],
  [
    "deleting the account",
    async (players, duel) => {
      await chooseBoth(players, duel);
      await players[1].http("/api/me", "DELETE");
      expect((await duelOf(players[0], duel.id)).seats[1]).toEqual({ name: "Former player" });
      expect(await rowsMentioning(site.place, [players[1].guest.player.id])).toEqual([]);
    },
  ],
  [
    "being suspended",
    async (players, duel) => {
      await act(await newModerator(site), "suspend", players[1]);
      await chooseBoth(players, duel);
    },
  ],
])("%s forfeits a rated duel, once", async (_, leave) => {
  const players = await accounts();
  const duel = await beginDuel(players, { rated: true });
  await leave(players, duel);
  await players[0].must("duel:leave", duel);
  await time.advance(INTERVAL_MS);
  expect((await duelOf(players[0], duel.id)).result).toEqual({ winner: 0, by: "forfeit" });
  expect(await ratingOf(players[0])).toMatchObject({ value: expect.closeTo(1662.3, 0), duels: 1 });
});

test.each([
  [false, { winner: null, by: "abort" }],
  [true, { winner: 1, by: "forfeit" }],
])(
  "if the sender of an invitation that is rated: %s does not choose, it ends %j",
  async (rated, result) => {
    const players = await accounts();
    const { id } = await beginDuel(players, { rated });
    await players[1].must("duel:choose", { id, first: "me" });
    await players[1].must("duel:leave", { id, ifWaiting: true });
    await time.advance(90_000);
    expect((await duelOf(players[0], id)).result).toEqual(result);
  },
);
