import { readSetup, unwrap } from "@lastmove/engine";
import { solve } from "@lastmove/engine/solver";
import { signUp } from "../apps/server/src/testing/accounts";
import { violationsOn } from "./support/axe";
import { scales } from "./support/scales";
import { button, expect, headline, movesListed, PHONE, target, test } from "./support/site";

/** A tenth more than a match's page may load. */
const MOST_BYTES = 220_000;

const heading = (page) => page.getByRole("heading", { level: 1 });
const verdictOf = (setup) => unwrap(solve(setup, { brief: true }));
const bestMove = (setup) =>
  verdictOf(setup).winningMoves[0] ?? unwrap(readSetup(setup)).moves.at(0n);

/** A first duel is at one heap or one track. A large one has a stepper in place of its pieces. */
async function tapMove(page, move) {
  await expect(headline(page)).toHaveText("Your move");
  while ((await target(page, move).count()) === 0)
    await page.getByRole("button", { name: /: more$/ }).tap();
  await target(page, move).tap();
  await button(page, "Confirm").tap();
}

/** Plays the best moves of a leg: the first two by touch, and then `more` through the players' sockets. */
async function playLeg(players, id, more) {
  const [{ client: follower }] = players;
  let { match } = await follower.must("match:watch", { id });
  while (match.status !== "over" && match.moves.length < 2 + more) {
    const { turn, version, position, moves } = match;
    const move = bestMove(position);
    if (moves.length < 2) await tapMove(players[turn].page, move);
    else await players[turn].client.must("match:move", { id, version, move });
    match = await follower.follow(match, (next) => next.version > version);
  }
}

test("two accounts meet through the queue on phones, duel before a spectator, and see their ratings change", async ({
  visit,
  program,
}) => {
  const expectNoViolations = async (page) => expect.soft(await violationsOn(page)).toEqual([]);
  const players = [];
  for (const username of ["Ada_duels", "Bob_duels"]) {
    const client = await signUp(await program(), username);
    players.push({ client, page: await visit("/duel", { ...PHONE, as: client }) });
  }
  const [{ page: ada, client }, { page: bob }] = players;

  await button(ada, "Or play someone online").tap();
  await expect(heading(ada)).toHaveText("Looking for an opponent");
  await expectNoViolations(ada);
  await button(bob, "Or play someone online").tap();
  for (const page of [ada, bob]) await expect(button(page, "I start")).toBeInViewport({ ratio: 1 });
  expect(bob.url()).toBe(ada.url());
  const id = ada.url().split("/").at(-1);
  const duelNow = async () => (await client.http(`/api/duels/${id}`)).body;
  const { setups, seats } = await duelNow();
  if (seats[0].username !== client.username) players.reverse();
  const setupOf = (page) => setups[players.findIndex((player) => player.page === page)];

  const scale = scales();
  const spectator = await visit(`/d/${id}`, { prepare: scale.prepare });
  await expect(spectator.getByRole("img", { name: "Provisional rating 1500" })).toHaveCount(2);
  await expect(button(spectator, "I start")).toHaveCount(0);
  // The new stage takes the focus, but is not a control.
  await expect(spectator.locator("[data-duel]")).toBeFocused();
  await expect(spectator.locator("[data-duel]")).toHaveCSS("outline-style", "none");

  // Ada takes the winning side of her position, and Bob the losing side of his.
  const isWonByStarter = (page) => verdictOf(setupOf(page)).outcome === "win";
  await button(ada, isWonByStarter(ada) ? "I start" : "They start").tap();
  await expect(ada.getByText("Bob_duels is still choosing.").first()).toBeVisible();
  await expectNoViolations(bob);
  await button(bob, isWonByStarter(bob) ? "They start" : "I start").tap();

  for (const page of [ada, bob, spectator]) await expect(heading(page)).toHaveText(/^Leg 1: /);
  await expect(button(ada, "Resign leg")).toBeVisible();
  await expect(button(ada, "Report or block")).toBeInViewport({ ratio: 1 });
  await expect(ada.getByRole("button", { name: /Take back|Abort/ })).toHaveCount(0);
  await expectNoViolations(ada);
  const bytes = await scale.read(spectator);
  console.log(`${bytes} bytes for a duel's spectator`);
  expect.soft(bytes).toBeLessThan(MOST_BYTES);
  const [firstLeg] = (await duelNow()).legs;
  await playLeg(players, firstLeg, Number.POSITIVE_INFINITY);

  // A finished leg's own page would explain it, so it leads back to the duel until that is over too.
  await spectator.goto(`/m/${firstLeg}`);
  for (const page of [ada, bob, spectator]) await expect(heading(page)).toHaveText(/^Leg 2: /);
  expect(spectator.url()).toBe(ada.url());
  await playLeg(players, (await duelNow()).legs[1], 0);
  await expect(movesListed(spectator)).toHaveCount(2);
  await expect(spectator.getByRole("checkbox")).toHaveCount(0);
  await button(bob, "Resign leg").press("Enter");
  await button(bob, "Play on").press("Enter");
  await expect(button(bob, "Resign leg")).toBeFocused();
  await button(bob, "Resign leg").tap();
  await button(bob, "Yes, resign").tap();

  await expect(heading(ada)).toHaveText("You won the duel");
  await expect(heading(bob)).toHaveText("You lost the duel");
  await expect(spectator.getByText("Ada_duels won both legs.", { exact: true })).toBeVisible();
  // By Glicko-2, a first duel between two newcomers moves each by 162.
  await expect(ada.getByText(/^Your rating is now/)).toHaveText("Your rating is now 1662 +162");
  await expect(bob.getByText(/^Your rating is now/)).toHaveText("Your rating is now 1338 −162");
  await expect(ada.getByRole("figure").first()).toBeVisible();
  const kept = ada.getByRole("list", { name: "Wins kept" }).getByRole("listitem");
  await expect(kept.filter({ hasText: "You" })).toContainText("100%");
  await expect(button(ada, "Report or block")).toBeInViewport({ ratio: 1 });
  await expectNoViolations(ada);
  await spectator.emulateMedia({ colorScheme: "dark" });
  await expectNoViolations(spectator);

  await button(bob, "Rematch").tap();
  await expect(button(ada, "Decline")).toBeInViewport({ ratio: 1 });
  await button(ada, "Accept").tap();
  for (const page of [ada, bob, spectator]) await expect(heading(page)).toHaveText("The rule");
  await expect(spectator.getByRole("img", { name: "Provisional rating 1662" })).toBeVisible();

  await button(bob, "Leave duel").tap();
  await button(bob, "Leave and lose").tap();
  await expect(heading(ada)).toHaveText("You won the duel");

  await spectator.goto(`/m/${firstLeg}`);
  await expect(spectator.getByRole("heading", { name: "Review" })).toBeVisible();
  await expect(spectator.getByRole("link", { name: "To the duel" })).toHaveAttribute(
    "href",
    `/d/${id}`,
  );
});

test("a duel's result is shown even if no more scripts arrive, and a lost dialog's notice goes", async ({
  visit,
  program,
}) => {
  const [host, friend] = [await program(), await program()];
  const { id } = (await host.must("duel:create", { opponent: "friend", game: "nim" })).duel;
  await friend.must("duel:join", { id });
  const page = await visit(`/d/${id}`, { as: host });
  for (const player of [host, friend]) await player.must("duel:choose", { id, first: "me" });
  await expect(button(page, "Resign leg")).toBeVisible();
  await expect(headline(page)).toHaveText("Your move");

  await page.route("**/*.js", (route) => route.abort());
  await button(page, "Resign leg").click();
  await expect(button(page, "Try again")).toBeVisible();
  const { legs } = (await host.must("duel:watch", { id })).duel;
  await host.must("match:resign", { id: legs[0] });
  await expect(button(page, "Try again")).toBeHidden();

  await friend.must("duel:leave", { id });
  await expect(heading(page)).toHaveText("You won the duel");
  await expect(page).toHaveTitle(/You won the duel/);
  await expect(button(page, "Try again")).toHaveCount(2);
  await page.unrouteAll({ behavior: "wait" });
  await button(page, "Try again").first().click();
  await expect(button(page, "Rematch")).toBeVisible();
});
