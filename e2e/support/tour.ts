import { setHomework } from "./class-homework";
import { printCards } from "./class-register";
import { button, expect, headline, matchIdOf, target } from "./site";

/** Each page that needs nothing set up, and what it shows last of all as it loads. */
const PLAIN_PAGES = [
  ["/", (page) => button(page, "Play the bot at Nim")],
  ["/play/race", (page) => button(page, "Play the bot")],
  ["/play/cram?setup=cram+3x4", (page) => button(page, "Hole at d3")],
  ["/play/fresh?level=4&seed=1", (page) => button(page, "New rule")],
  ["/together", (page) => button(page, "Start")],
  ["/together?setup=nim+3+4+5", (page) => button(page, "Take back")],
  ["/learn", (page) => page.getByText(/31 lessons/)],
  ["/learn/the-game-of-twos", (page) => button(page, "Show the proof")],
  ["/learn/worksheet", (page) => page.getByRole("article").last()],
  ["/learn/solutions", (page) => page.getByRole("article").last()],
  ["/analysis?setup=moore+2+3+4+5", (page) => page.getByRole("figure")],
  ["/puzzles?game=nim", (page) => page.locator("[data-move]").first()],
  ["/lab?rule=n+->+n+/+k+for+k+in+2..6", (page) => page.getByText(/^Observed up to/)],
  ["/lobby", (page) => page.getByText(/Nobody is waiting|No clock|(min|s) each/).first()],
  ["/arenas", (page) => page.getByText(/needs an account/)],
  ["/leaderboard", (page) => page.getByText(/^Nobody has a settled rating/)],
  ["/me", (page) => page.getByText("None yet")],
  ["/account?form=sign-up", (page) => button(page, "Create my account")],
  ["/privacy", (page) => page.getByText("Local storage")],
  ["/duel", (page) => page.getByText(/^Not rated/)],
  ["/class", (page) => button(page, "Open a class")],
  ["/card", (page) => button(page, "Go to my class")],
  ["/nowhere", (page) => page.getByText("No move from here")],
  ["/m/nothing", (page) => page.getByText("No such match")],
  ["/a/nothing", (page) => page.getByText("No such arena")],
  ["/u/nothing", (page) => page.getByText("No such player")],
  ["/c/nothing", (page) => page.getByText("You are not in this class")],
  ["/d/nothing", (page) => page.getByText("No such duel")],
];

/** A settled rating takes a dozen duels, so the leaderboard is given a row, with the longest name. */
const LEADER = {
  name: "W".repeat(24),
  username: "W".repeat(24),
  rating: { value: 2104, deviation: 60, duels: 1234 },
};

/**
 * Loads every kind of page afresh, in each of its main states, and yields its name and the page
 * once it has settled.
 */
export async function* tour({ visit, program }, options) {
  const page = await visit("/nowhere", options);
  async function loaded(name, someone, path, last) {
    await someone.goto(path);
    await someone.locator("next-route-announcer").waitFor({ state: "attached" });
    await last(someone).waitFor();
    return [name, someone];
  }
  for (const [path, last] of PLAIN_PAGES) yield await loaded(path, page, path, last);
  await page.route("**/api/leaderboard", (route) => route.fulfill({ json: { players: [LEADER] } }));
  yield await loaded("/leaderboard with a row", page, "/leaderboard", (at) =>
    at.getByRole("rowheader"),
  );
  await page.unroute("**/api/leaderboard");

  const other = await visit("/play/nim", options);
  await button(other, "Invite a friend").click();
  const invitation = `/m/${await matchIdOf(other)}`;
  yield await loaded("inviting", other, invitation, (at) => button(at, "Copy link"));
  await loaded("/duel", other, "/duel", (at) => at.getByText(/^Not rated/));
  await button(other, "Invite a friend").click();
  await other.waitForURL(/\/d\//);
  yield await loaded("inviting to a duel", other, other.url(), (at) => button(at, "Copy link"));
  yield await loaded("invited to a duel", page, other.url(), (at) => button(at, "Accept and play"));

  const [host, rival] = [await program(), await program()];
  const clock = { initial: 600, increment: 0 };
  const watched = await host.create("kayles 12", { clock });
  await rival.must("match:join", { id: watched.id });
  yield await loaded("/watch", page, "/watch", (at) => at.getByText(/^Open it/));
  yield await loaded("watching", page, `/m/${watched.id}`, (at) => at.getByText(/stands to win/));

  const { id } = await host.create("euclid 25 7", { first: "opponent" });
  yield await loaded("invited", page, `/m/${id}`, (at) => button(at, "Accept and play"));
  await button(page, "Accept and play").click();
  await expect(headline(page)).toHaveText("Your move");
  yield await loaded("playing", page, `/m/${id}`, headline);
  await target(page, "1:4").press("Enter");
  await expect.poll(() => host.events.at(-1)?.move).toBeDefined();
  await host.must("match:resign", { id });
  yield await loaded("reviewing", page, `/m/${id}`, (at) =>
    at.getByRole("list", { name: "Mistakes" }),
  );
  yield await loaded("/me with a match", page, "/me", (at) => at.getByText("You won").first());

  const rule = "(...t, ...r) -> r score sum(t) if len(t) in 1..3";
  const row = await host.create(`custom (1,2,3,-9,7) rule="${rule}"`, { first: "opponent" });
  await page.goto(`/m/${row.id}`);
  await button(page, "Accept and play").click();
  await expect(headline(page)).toHaveText("Your move");
  yield await loaded("playing a row", page, `/m/${row.id}`, headline);
  await button(page, "Card 1: 1, with 3 moves").click();
  await target(page, "1:(-9,7)").waitFor();
  yield ["playing a row with a card chosen", page];
  await host.must("match:resign", { id: row.id });

  await other.goto("/class");
  await button(other, "Open a class").click();
  const code = await other.locator("[data-code]").textContent();
  const room = other.url();
  await page.goto("/class");
  await page.getByLabel("Class code").fill(code);
  await button(page, "Join").click();
  await page.getByText(/You are in/).waitFor();
  yield await loaded("pupil", page, room, (at) => at.getByText(/You are in/));
  await button(other, "Choose an activity").click();
  await button(other, "Start on every phone").click();
  await button(page, "I do").click();
  await expect(headline(page)).toHaveText("Your move");
  yield await loaded("pupil, playing", page, room, headline);
  yield await loaded("teacher", other, room, (at) => at.getByRole("table"));

  const link = (name) => (at) => at.getByRole("link", { name });
  const heading = (name) => (at) => at.getByRole("heading", { name });
  const tab = (name) => `${room}?tab=${name}`;
  yield await loaded("pupils", other, tab("pupils"), (at) => at.getByRole("table"));
  await printCards(other);
  yield ["cards", other];
  yield await loaded("settings", other, tab("settings"), (at) => button(at, "Private link"));
  yield await loaded("new homework", other, tab("homework&form=new"), (at) =>
    button(at, "Add a setup"),
  );
  await setHomework(other, { title: "Week 1", setups: ["nim 1 2"] });
  yield await loaded("homework", other, tab("homework"), link("Week 1"));

  /** Loads afresh the page that a link leads to. */
  async function followed(name, someone, label, last) {
    const address = new URL(await link(label)(someone).first().getAttribute("href"), someone.url());
    return loaded(name, someone, address.href, last);
  }
  yield await loaded("pupil's homework", page, tab("homework"), link("Task 1"));
  yield await followed("task", page, "Task 1", (at) => button(at, "I do"));
  await button(page, "I do").click();
  await expect(headline(page)).toHaveText("Your move");
  yield await loaded("task with a try", page, page.url(), headline);
  yield await followed("results", other, "Week 1", heading("Tasks"));
  const pupil = await other.getByRole("rowheader").textContent();
  yield await followed("tries", other, pupil, link("Try 1"));
  yield await loaded("progress", other, tab("progress"), (at) => at.getByRole("table"));
  yield await followed("pupil's progress", other, pupil, heading("Activities"));

  await other.goto(room);
  await other.locator("next-route-announcer").waitFor({ state: "attached" });
  for (const name of ["Ask the room", "Ask on every phone"]) await button(other, name).click();
  await button(other, "Show the answers").waitFor();
  yield await loaded("question", page, room, (at) => at.getByText("Your answer", { exact: true }));
  await button(page, "There is none").click();
  await expect(headline(page)).toHaveText("Answer sent");
  for (const name of ["Show the answers", "Show the truth"]) await button(other, name).click();
  await heading(/winning move/)(other).waitFor();
  yield await loaded("teacher with the truth", other, room, (at) => at.getByText(/^To win/));

  for (const name of ["Close the question", "Arena options", "Start the arena"])
    await button(other, name).click();
  await heading("Standings")(other).waitFor();
  yield await loaded("teacher with an arena", other, room, heading("Standings"));
  yield await loaded("pupil's arena", page, room, heading("Finding you a partner"));
}
