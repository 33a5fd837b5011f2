import { GAMES, readSetup, unwrap } from "@lastmove/engine";
import { violationsOn } from "./support/axe";
import { boardsShown, classSwitch } from "./support/class-live";
import { openTab } from "./support/class-register";
import { swept, test } from "./support/fake-time";
import { button, expect, headline, PHONE } from "./support/site";

const PROJECTOR = { viewport: { width: 1280, height: 720 } };

/** Not in the order of the alphabet, and some too long for their place. */
const NAMES =
  `Zoë Ada Bo Cy Dee Eli Fatima Gus Hana Ivo Jun Kofi Lena Mo Nia Oskar Priya Quinn Rosa Sam
  Tariq Uma Vik Wen Xavi Yara Maximiliana Bartholomew Anneliese Konstantinos`
    .split(/\s+/)
    .map((name, at) => `${name} ${["Ng", "Fairweather", "Okafor"][at % 3]}`);

const placesOf = (boards) =>
  boards.evaluateAll((all) => all.map((board) => board.getBoundingClientRect().toJSON()));

async function expectAllInView(teacher) {
  await expect(boardsShown(teacher)).toHaveCount(30);
  for (const board of await boardsShown(teacher).all())
    await expect(board).toBeInViewport({ ratio: 1 });
  for (const name of ["Pause all", "Hide names"])
    await expect(teacher.getByText(name, { exact: true })).toBeInViewport({ ratio: 1 });
  expect(await teacher.evaluate(() => window.scrollY)).toBe(0);
}

test("the projector shows 30 boards at once, each in its pupil's place", async ({
  visit,
  program,
  server,
}) => {
  const host = await program();
  const { id } = await host.must("class:open", {});
  const { pupils: cards } = await host.must("class:enrol", { id, names: NAMES });
  const pupils = [];
  for (const card of cards) pupils.push(await program(card));
  await host.must("class:start", { id, after: 0, mode: "bot", setups: ["nim 3 4 5"] });
  const teacher = await visit(`/c/${id}`, { as: host, ...PROJECTOR });
  const boards = boardsShown(teacher);
  const names = boards.locator("> :first-child > bdi");
  await expect(boards.getByText("Not begun")).toHaveCount(30);
  const places = await placesOf(boards);

  const play = (pupil) => pupil.must("class:play", { id, round: 1, first: "me" });
  for (const pupil of pupils.toReversed()) await play(pupil);
  await swept(server, (soon) => expect(boards.getByRole("button")).toHaveCount(30, soon));
  await expectAllInView(teacher);

  await test.step("nobody moves when one begins again and another leaves", async () => {
    await pupils[2].must("match:resign", { id: (await play(pupils[2])).match });
    await swept(server, (soon) => expect(boards.nth(2)).toContainText(/Lost|Called off/, soon));
    await play(pupils[2]);
    pupils[6].close();
    await swept(server, (soon) =>
      expect(boards.filter({ hasText: "Away" })).toContainText([NAMES[6]], soon),
    );
    await expect(boards.getByText("Away")).toHaveCount(1);
    await expect(names).toHaveText(NAMES);
    expect(await placesOf(boards)).toEqual(places);
  });

  await test.step("with names hidden, a board is still Pupil 7's", async () => {
    await classSwitch(teacher, "Hide names").click();
    await expect(names).toHaveText(NAMES.map((_, at) => `Pupil ${at + 1}`));
    await expect(teacher.locator("body")).not.toContainText(/Fairweather|Okafor/);
    expect(await placesOf(boards)).toEqual(places);
    await boards.nth(6).getByRole("button").click();
    await expect(teacher.getByRole("heading", { name: "Pupil 7 to move" })).toBeVisible();
    await button(teacher, "Close").click();
  });

  await test.step("the other tabs ask before they show a name, at each visit", async () => {
    const name = teacher.getByText(NAMES[1]);
    for (const tab of ["Homework", "Pupils", "Progress"]) {
      await openTab(teacher, tab);
      await expect(button(teacher, "Show this tab")).toBeVisible();
      await expect(name).toHaveCount(0);
      await button(teacher, "Show this tab").click();
      await expect(teacher.getByRole("heading", { name: tab, exact: true })).toBeVisible();
    }
    await expect(name).toBeVisible();
    await openTab(teacher, "Live");
    await expect(names.first()).toHaveText("Pupil 1");
    await teacher.goBack();
    await expect(button(teacher, "Show this tab")).toBeVisible();
    expect.soft(await violationsOn(teacher)).toEqual([]);
    await openTab(teacher, "Live");
  });

  await test.step("the switch in another window holds for this one", async () => {
    const other = await teacher.context().newPage();
    await other.goto(teacher.url());
    await classSwitch(other, "Hide names").click();
    await expect(names).toHaveText(NAMES);
    await other.close();
  });

  await test.step("one click starts an arena, whose standings leave room for them all", async () => {
    // With games under way, the button would ask first.
    await host.must("class:start", { id, after: 1, mode: "bot", setups: ["nim 3 4 5"] });
    await expect(boards.getByText("Not begun")).toHaveCount(30);
    await button(teacher, "Start an arena").click();
    await expect(teacher.getByRole("timer")).toHaveText(/^(10:00|9:\d\d) left$/);
    await swept(server, (soon) =>
      expect(teacher.getByRole("region", { name: "Standings" })).toBeInViewport({
        ratio: 1,
        ...soon,
      }),
    );
    await swept(server, (soon) => expect(boards.getByRole("button")).toHaveCount(28, soon));
    await expectAllInView(teacher);
  });
});

test("an answer's count is drawn whole on every kind of board", async ({ visit, program }) => {
  const [host, pupil] = [await program(), await program()];
  const { id } = await host.must("class:open", {});
  await pupil.must("class:join", { id });
  const teacher = await visit(`/c/${id}`, { as: host, ...PROJECTOR });
  const starts = GAMES.map(({ example }) => unwrap(readSetup(example)));
  const byFamily = new Map(starts.map((start) => [unwrap(start.board).family, start]));
  for (const [family, { setup, firstMove, rule }] of byFamily) {
    await host.must("class:ask", { id, setup });
    const question = (await host.must("class:view", { id })).view.question.id;
    await pupil.must("class:answer", { id, question, move: firstMove });
    await host.must("class:reveal", { id, question, stage: "tally" });
    await expect(teacher.getByRole("region", { name: "The question" })).toContainText(rule);
    await expect(teacher.locator("[data-answer] b").first(), family).toBeInViewport({
      ratio: 0.99,
    });
    await host.must("class:reveal", { id, question, stage: "closed" });
  }
});

test("an activity's clock shows on a pupil's phone, and stops while the class is paused", async ({
  visit,
  program,
  server,
}) => {
  const host = await program();
  const { id } = await host.must("class:open", {});
  const [card] = (await host.must("class:enrol", { id, names: ["Ada"] })).pupils;
  const teacher = await visit(`/c/${id}`, { as: host, ...PROJECTOR });
  const phone = await visit(`/c/${id}`, { as: await program(card), ...PHONE });
  await button(teacher, "Choose an activity").click();
  await teacher.getByRole("radio", { name: "10+5" }).check();
  expect.soft(await violationsOn(teacher)).toEqual([]);
  await button(teacher, "Start on every phone").click();
  await button(phone, "The bot").tap();
  await expect(headline(phone)).toHaveText("Your move");
  await expect(phone.getByRole("timer")).toHaveText(/^(10:00|9:\d\d)$/);

  await server.time.advance(4 * 60_000);
  await classSwitch(teacher, "Pause all").click();
  await expect(phone.getByRole("heading", { name: "Paused" })).toBeVisible();
  await server.time.advance(30 * 60_000);
  await classSwitch(teacher, "Pause all").click();
  await expect(headline(phone)).toHaveText("Your move");
  await expect(phone.getByRole("timer")).toHaveText(/^(6:00|5:\d\d)$/);

  await server.time.advance(7 * 60_000);
  await expect(headline(phone)).toHaveText("You lost");
});
