import { violationsOn } from "./support/axe";
import {
  board,
  button,
  expect,
  faceBot,
  faceProgram,
  headline,
  matchIdOf,
  movesListed,
  PHONE,
  setupPath,
  target,
  test,
} from "./support/site";

const EITHER_END = "(a, ...r) -> r score a; (...r, a) -> r score a";
const SOS =
  "(...l, 0, ...r) -> (...l, c, ...r) for c in 1..2; (...l, a, b, c, ...r) -> win if (a, b, c) in {(0,2,1), (1,0,1), (1,2,0)}; (...r) -> draw if not 0 in r";
const FIFTEEN =
  "(me, you, ...l, a, ...r) -> (you, sort((...me, a)), ...l, ...r); (me, you, ...r) -> win for a in r for b in me for c in me if b < c and a+b+c == 15; (me, you) -> draw";
const WYTHOFF =
  "(a, b) -> (a - k, b) for k in 1..a; (a, b) -> (a, b - k) for k in 1..b; (a, b) -> (a - k, b - k) for k in 1..min(a, b)";

const setupOf = (parts, rule) => `custom ${parts} rule="${rule}"`;
const analysisOf = (setup) => `/analysis?${new URLSearchParams({ setup })}`;
const detail = (page) => page.locator("fieldset + div p > span");
const trays = (page) => board(page).locator("[data-tray]");

test("either end by touch against the perfect bot, with a spectator, to the review", async ({
  visit,
}) => {
  const page = await faceBot(visit, setupOf("(10,80,90,30)", EITHER_END), PHONE);
  const spectator = await visit(`/m/${await matchIdOf(page)}`);

  // The larger end is the wrong one.
  await button(page, "Take the 30 from the right end, scoring 30").tap();
  await expect(trays(page)).toHaveText(["0+ 30", "0"]);
  await expect(movesListed(page)).toHaveCount(0);
  await button(page, "Confirm").tap();
  for (const someone of [page, spectator]) {
    await expect(movesListed(someone)).toHaveText([
      /Take the 30 from the right end, scoring 30/,
      /Take the 90 from the right end, scoring 90/,
    ]);
    await expect(trays(someone)).toHaveText(["30", "90"]);
    await expect(board(someone).locator("[data-taken]")).toHaveText("90");
  }
  await expect(board(spectator).getByRole("button")).toHaveCount(0);

  await target(page, "1:(80,)").tap();
  await target(page, "1:(80,)").tap();
  await expect(headline(page)).toHaveText("You lost");
  await expect(detail(page)).toHaveText("It ended 40 to 170.");
  await expect(detail(spectator)).toHaveText("It ended 170 to 40.");
  await expect(board(page).getByText("Empty row")).toBeVisible();
  await expect(board(page)).toHaveAccessibleName(
    "Board. Parts: an empty row. The player to move has 40, the other 170.",
  );

  await button(page, "Move 3: You threw the win away").tap();
  await expect(page.getByText("Better: take the 80 from the right end, scoring 80.")).toBeVisible();
  await expect(page.getByText(/you end 10 points ahead/)).toBeVisible();
});

test("SOS between two people ends in a claimed win, and the review finds the lost draw", async ({
  visit,
}) => {
  const host = await visit(setupPath(setupOf("(0,0,0)", SOS)), PHONE);
  await button(host, "Invite a friend").tap();
  const friend = await visit(await host.getByLabel("Invitation link").inputValue());
  await button(friend, "Accept and play").click();

  await button(host, "Card 1: 0, with 2 moves").tap();
  await button(host, "Turn the 0 in place 1 into 1").tap();
  await button(host, "Confirm").tap();
  await expect(board(friend).locator("[data-changed]")).toHaveText("1");
  await button(friend, "Card 2: 0, with 2 moves").click();
  await button(friend, "Turn the 0 in place 2 into 2").click();
  await button(host, "Claim the win").tap();
  await button(host, "Confirm").tap();

  await expect(headline(host)).toHaveText("You won");
  await expect(detail(host)).toHaveText("You won by the rule's goal.");
  await button(friend, "Move 2: You threw the draw away").click();
  await expect(friend.getByRole("heading", { name: "Best play draws from here." })).toBeVisible();
  await expect(friend.getByText(/^Better: turn the 0/)).toBeVisible();
});

test("a row is played to a draw by keyboard alone, and each move is announced", async ({
  visit,
  program,
}) => {
  const { page, host, id } = await faceProgram(visit, program, setupOf("(0,0)", SOS));
  const focused = page.locator(":focus");
  while (!(await board(page).locator("button:focus").count())) await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowRight");
  await expect(focused).toHaveAccessibleName("Card 2: 0, with 2 moves");
  await page.keyboard.press("Enter");
  await expect(focused).toHaveAccessibleName("Turn the 0 in place 2 into 1");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("log").first()).toContainText("You: turn the 0 in place 2 into 2.");

  await expect.poll(() => host.events.at(-1)?.move).toBe("1:(0,2)");
  await host.must("match:move", { id, version: host.events.at(-1).version, move: "1:(2,2)" });
  await expect(focused).toHaveAccessibleName("End the game in a draw");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("log").first()).toContainText(
    "A draw. It was drawn by the rule's goal.",
  );
  await expect(page.getByText(/^Nobody threw the draw away/)).toBeVisible();
});

test("100 cards fit a phone, large enough to touch", async ({ visit, program }) => {
  const row = Array.from({ length: 100 }, (_, at) => at + 1);
  const { page } = await faceProgram(visit, program, setupOf(`(${row})`, EITHER_END), PHONE);
  for (const name of [/the 1 from the left/, /the 100 from the right/]) {
    const card = board(page).getByRole("button", { name });
    await expect(card).toBeInViewport({ ratio: 1 });
    const { width, height } = await card.boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(24);
  }
  expect(await violationsOn(page)).toEqual([]);
});

test("a pair shows all its moves at once", async ({ visit }) => {
  const page = await visit(analysisOf(setupOf("(2,3)", WYTHOFF)));
  await expect(board(page).locator("[data-move]")).toHaveCount(7);
  await target(page, "1:(1,2)").click();
  await expect(board(page)).toHaveAccessibleName("Board. Parts: (1,2).");
});

test("analysis gives a margin, a best move when behind or level, a caveat and a conjecture", async ({
  visit,
}) => {
  const page = await visit(analysisOf(setupOf("(10,100,5)", EITHER_END)));
  const setup = page.getByLabel("Setup", { exact: true });
  await expect(page.getByText("Margin under best play: -85")).toBeVisible();
  await expect(page.getByText(/^To lose by the least, take the/)).toBeVisible();
  await page.getByText("Mark moves").click();
  await expect(target(page, "1:(100,5)")).toHaveAccessibleName(/\(loses\)$/);

  await setup.fill(setupOf("(1,0,0)", SOS));
  await expect(page.getByText(/^To draw, turn the 0/)).toBeVisible();
  await expect(page.getByText(/decided by its goals, so there is no Grundy value/)).toBeVisible();

  await setup.fill(setupOf(0, "n -> n + k for k in 1..4 if n + k <= 23"));
  await expect(page.getByText(/^A plain 0 has no moves/)).toBeVisible();

  await setup.fill(setupOf("10^18", "n -> n - 1; n -> n - 2 if n % 2 == 0"));
  await expect(page.getByText(/^Not proved\. A conjecture, which may be wrong/)).toBeVisible();
});

test("under Fifteen, a move that keeps the draw is marked as drawing", async ({ visit }) => {
  // As in noughts and crosses, only a corner answers the centre, and the corners are the even cards.
  const page = await visit(analysisOf(setupOf("((),(5,),1,2,3,4,6,7,8,9)", FIFTEEN)));
  await page.getByText("Mark moves").click();
  for (const card of [1, 2, 3, 4, 6, 7, 8, 9])
    await expect(
      board(page).getByRole("button", { name: new RegExp(`^Take the ${card} `) }),
    ).toHaveAccessibleName(card % 2 === 0 ? /\(draws\)$/ : /\(loses\)$/);
});

test("the room's answers about rows are all counted on the board", async ({ visit, program }) => {
  const [host, ...pupils] = await Promise.all([1, 2, 3, 4].map(() => program()));
  const { id } = await host.must("class:open", {});
  for (const pupil of pupils) await pupil.must("class:join", { id });
  const teacher = await visit(`/c/${id}`, { as: host });
  for (const [setup, moves, onCards] of [
    [setupOf("(1,2,0,0)", SOS), ["1:win", "1:(1,2,0,1)", "1:(1,2,0,2)"], ["0 3", "0 3"]],
    [setupOf("(1,1) (3,1,4)", "(...l, 1, ...r) -> l | r"), ["2:(3,)+(4,)", null], ["1 1"]],
    [setupOf("(4,2,9,5)", EITHER_END), ["1:(2,9,5)", null], ["0 0"]],
  ]) {
    await host.must("class:ask", { id, setup });
    const question = (await host.must("class:view", { id })).view.question.id;
    for (const [at, move] of moves.entries())
      await pupils[at].must("class:answer", { id, question, move });
    await host.must("class:reveal", { id, question, stage: "tally" });
    const counts = teacher.locator("[data-answer]");
    await expect(counts).toHaveCount(moves.length);
    for (const count of await counts.all()) await expect(count).toBeInViewport({ ratio: 0.99 });
    expect(
      await counts.evaluateAll((all) =>
        all.flatMap((count) => count.closest("[data-card]")?.dataset.card ?? []),
      ),
    ).toEqual(onCards);
    await button(teacher, "Show the truth").click();
    await expect(teacher.getByText(/^To win, /)).toBeVisible();
    await button(teacher, "Close the question").click();
    await expect(counts).toHaveCount(0);
  }
});

test("a new rule drops the scores of the old one, and brings back misère and sums", async ({
  visit,
}) => {
  const page = await visit(setupPath(`${setupOf("(3,4)", EITHER_END)} scores=5,2`));
  await expect(page.locator("[data-tray]")).toHaveText(["5", "2"]);
  const [misere, addGame] = [page.getByText("loses (misère)"), button(page, "Add a game")];
  await expect(misere.or(addGame)).toHaveCount(0);
  await page.getByLabel("Rule", { exact: true }).fill("(a, ...r) -> r");
  await expect(page.getByLabel("Setup line")).toHaveValue(setupOf("(3,4)", "(a, ...r) -> r"));
  await expect(misere.or(addGame)).toHaveCount(2);
});
