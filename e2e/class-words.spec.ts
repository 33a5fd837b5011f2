import { violationsOn } from "./support/axe";
import { classTab } from "./support/class-register";
import { swept, test } from "./support/fake-time";
import { press } from "./support/fingers";
import { button, expect, headline, PHONE } from "./support/site";

async function joinAs(visit, id, name, options = {}) {
  const pupil = await visit(`/class#${id}`, { ...PHONE, ...options });
  await pupil.getByLabel("Nickname").pressSequentially(name);
  await press(button(pupil, "Join"));
  await expect(pupil.getByRole("heading", { name: `You are in, ${name}` })).toBeVisible();
  return pupil;
}

async function classWithSam(server, visit, program) {
  const teacher = await visit("/class");
  await press(button(teacher, "Open a class"));
  await teacher.waitForURL(/\/c\//);
  const id = teacher.url().split("/").at(-1);
  const sam = await program();
  await sam.must("class:join", { id, name: "Sam" });
  await swept(server, (soon) =>
    expect(teacher.getByRole("row", { name: /^Sam/ })).toBeVisible(soon),
  );
  return { teacher, id, sam };
}

test("a pupil sees their name in the class, and the title and hints of their own numbers", async ({
  visit,
  program,
}) => {
  const teacher = await program();
  const { id } = await teacher.must("class:open", {});
  const pupil = await joinAs(visit, id, "Zoë");
  const { view } = await teacher.must("class:view", { id });
  await teacher.must("class:pupil", { id, pupil: view.pupils[0].id, name: "Zoë Smith" });
  await expect(pupil.getByRole("heading", { name: "You are in, Zoë Smith" })).toBeVisible();
  await expect(pupil.getByRole("button", { name: /^Change your name/ })).not.toContainText("Smith");

  const setups = ["race 0 to=24 add=1-4"];
  await teacher.must("class:start", { id, after: 0, mode: "bot", setups, lesson: "race-to-21" });
  await teacher.must("class:set", { id, revealed: true });
  await expect(pupil.getByRole("heading", { level: 1 })).toHaveText("Race to 24");
  await expect(pupil.getByText("In this class you are Zoë Smith.")).toBeVisible();
  await press(button(pupil, "I do"));
  await expect(headline(pupil)).toHaveText("Your move");
  await press(pupil.getByText("Your teacher has revealed hints"));
  await expect(pupil.getByText("this is really a race to 19.")).toBeVisible();
});

test("a pupil whose partner has gone calls the match off and plays the bot", async ({
  visit,
  program,
  server,
}) => {
  const [teacher, partner] = [await program(), await program()];
  const { id } = await teacher.must("class:open", {});
  await partner.must("class:join", { id, name: "Sam" });
  await server.time.advance(1_000);
  const pupil = await joinAs(visit, id, "Zoë", { prepare: (fresh) => fresh.clock.install() });
  await teacher.must("class:start", { id, after: 0, mode: "pairs", setups: ["nim 3 4"] });
  await expect(headline(pupil)).toHaveText("Sam to move");
  partner.close();
  await swept(server, (soon) =>
    expect(pupil.getByText("You can call it off and play the bot in")).toBeVisible(soon),
  );
  await server.time.advance(41_000);
  await pupil.clock.fastForward(41_000);
  await press(button(pupil, "Call it off"));
  await expect(pupil.getByText("Sam was not here to play.").first()).toBeVisible();
  for (const name of ["Play the bot", "I do"]) await press(button(pupil, name));
  await expect(headline(pupil)).toHaveText("Your move");
});

test("the teacher sees who was to move, and is asked before removing a pupil", async ({
  visit,
  program,
  server,
}) => {
  const { teacher, id, sam } = await classWithSam(server, visit, program);
  for (const name of ["Choose an activity", "Start on every phone"])
    await press(button(teacher, name));
  await expect(teacher.getByRole("heading", { name: "Round 1" })).toBeVisible();
  await sam.must("class:play", { id, round: 1, first: "opponent" });
  const samsBoard = teacher.getByRole("button", { name: /^Sam v .*Perfect bot\s*Sam to move/ });
  await swept(server, (patience) => expect(samsBoard).toBeVisible(patience));
  await press(samsBoard);
  const dialog = teacher.getByRole("dialog");
  await expect(dialog.getByRole("heading", { name: "Sam to move" })).toBeVisible();
  expect.soft(await violationsOn(teacher)).toEqual([]);
  await press(button(teacher, "First position"));
  await expect(dialog.getByRole("heading", { name: "Perfect bot was to move" })).toBeVisible();
  await press(button(teacher, "Close"));

  const row = teacher.getByRole("row", { name: /^Sam/ });
  for (const name of ["Rename or remove Sam", "Remove…"]) await press(button(teacher, name));
  await expect(dialog).toContainText("Their results in it go");
  await press(button(teacher, "Keep them"));
  await expect(dialog).toHaveCount(0);
  for (const name of ["Rename or remove Sam", "Remove…", "Remove for good"])
    await press(button(teacher, name));
  await expect(row).toHaveCount(0);

  await press(classTab(teacher, "Settings"));
  await press(button(teacher, "Private link"));
  await expect(dialog).toContainText("whoever opened the class, if that was not you");
  await expect(dialog).toContainText("Colleagues stay");
});

test("the register marks a pupil who is away", async ({ visit, program, server }) => {
  const { teacher, sam } = await classWithSam(server, visit, program);
  const row = teacher.getByRole("row", { name: /^Sam/ });
  await expect(row).not.toContainText("Away");
  await expect(teacher.getByText("1 pupil in", { exact: true })).toBeVisible();
  sam.close();
  await swept(server, (soon) => expect(row).toContainText("Away", soon));
  await expect(teacher.getByText("0 of 1 pupil in")).toBeVisible();
});

test("homework that is not yet set outlasts a reload, and is forgotten once set", async ({
  visit,
  program,
  server,
}) => {
  const { teacher } = await classWithSam(server, visit, program);
  const title = teacher.getByLabel("Title");
  await press(classTab(teacher, "Homework"));
  for (const name of ["Set homework", "Add lessons"]) await press(button(teacher, name));
  await teacher.getByRole("checkbox", { name: "Three heaps" }).check();
  expect.soft(await violationsOn(teacher)).toEqual([]);
  await press(button(teacher, "Done"));
  await title.pressSequentially("Week 1");
  await teacher.reload();
  await expect(title).toHaveValue("Week 1");
  await press(button(teacher, "Set this homework"));
  await expect(teacher.getByRole("link", { name: "Week 1" })).toContainText("1 task");
  await teacher.reload();
  await press(button(teacher, "Set homework"));
  await expect(title).toHaveValue("");
});
