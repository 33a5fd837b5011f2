import { GAMES, unwrap } from "@lastmove/engine";
import { solve } from "@lastmove/engine/solver";
import { clickMove, expect, headline, matchIdOf, movesListed, test } from "./support/site";

for (const { title } of GAMES) {
  test(`${title}: one click from home, then a win over the perfect bot by clicking the board`, async ({
    visit,
    program,
  }) => {
    const page = await visit("/");
    await page.evaluate(() => Object.assign(window, { stayed: true }));
    await page.getByRole("button", { name: `Play the bot at ${title}` }).click();
    const id = await matchIdOf(page);
    const onlooker = await program();

    for (;;) {
      await expect(headline(page)).toHaveText(/Your move|You won|You lost/);
      const { body: match } = await onlooker.http(`/api/matches/${id}`);
      await expect(movesListed(page)).toHaveCount(match.moves.length);
      if (match.status === "over") break;
      await clickMove(page, unwrap(solve(match.position)).winningMoves[0]);
      await expect.poll(() => movesListed(page).count()).toBeGreaterThan(match.moves.length);
    }
    await expect(headline(page)).toHaveText("You won");
    // The match page was reached without loading a new document.
    expect(await page.evaluate(() => "stayed" in window)).toBe(true);
  });
}
