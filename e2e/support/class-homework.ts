import { openTab } from "./class-register";
import { board, button, expect, headline, target } from "./site";

/**
 * Fills in the form and sets the homework. `lessons` are titles, `fresh` are levels, and `due` is a
 * date such as `2027-01-15`.
 */
export async function setHomework(
  teacher,
  { title, setups = [], lessons = [], fresh = [], ownNumbers = false, due, time },
) {
  await openTab(teacher, "Homework");
  await button(teacher, "Set homework").click();
  for (const setup of setups) {
    await button(teacher, "Add a setup").click();
    await teacher.getByLabel("Setup line").fill(setup);
    await button(teacher, "Add this task").click();
  }
  for (const name of lessons) {
    await button(teacher, "Add lessons").click();
    await teacher.getByRole("checkbox", { name }).check();
    await button(teacher, "Done").click();
  }
  for (const level of fresh) {
    await button(teacher, "Add a fresh game").click();
    await teacher.getByRole("radio", { name: `${level}` }).check();
    await button(teacher, "Add this task").click();
  }
  await teacher.getByLabel("Different numbers for each pupil").setChecked(ownNumbers);
  await teacher.getByLabel("Title").fill(title);
  if (due !== undefined) await teacher.getByLabel("Due date").fill(due);
  if (time !== undefined) await teacher.getByLabel("Time (optional)").fill(time);
  await button(teacher, "Set this homework").click();
  await expect(teacher.getByRole("link", { name: title })).toBeVisible();
}

/** Opens a task, counted from 1, of homework that the pupil has not finished. */
export async function openTask(pupil, title, task = 1) {
  await openTab(pupil, "Homework");
  await pupil
    .getByRole("article")
    .filter({ has: pupil.getByRole("heading", { name: title, exact: true }) })
    .getByRole("link")
    .nth(task - 1)
    .click();
}

/**
 * Plays one try on a phone, at one heap from which 1 to `most` stones may be taken. A pupil who
 * `knows` chooses the right side and leaves multiples of `most + 1`. Any other gets both wrong.
 */
export async function tryOneHeap(pupil, { most, knows }) {
  await expect(headline(pupil)).toHaveText("Who starts?");
  const look = () => board(pupil).getAttribute("aria-label");
  const stonesIn = (label) => Number(/\d+/.exec(label)[0]);
  const firstWins = stonesIn(await look()) % (most + 1) > 0;
  await button(pupil, firstWins === knows ? "I do" : "The bot").tap();
  for (;;) {
    await expect(headline(pupil)).toHaveText(/Your move|You won|You lost/);
    if ((await headline(pupil).textContent()) !== "Your move") return;
    const label = await look();
    const stones = stonesIn(label);
    await target(pupil, `1:${stones - (knows ? stones % (most + 1) : 1)}`).tap();
    await button(pupil, "Confirm").tap();
    await expect(board(pupil)).not.toHaveAttribute("aria-label", label);
  }
}

/** A pupil's square in the Progress tab's grid, under the idea with this title. */
export async function progressCell(teacher, name, idea) {
  const row = teacher
    .getByRole("row")
    .filter({ has: teacher.getByRole("link", { name, exact: true }) });
  await row.waitFor();
  const ideas = (await teacher.getByRole("columnheader").allTextContents()).slice(1);
  expect(ideas).toContain(idea);
  return row.getByRole("cell").nth(ideas.indexOf(idea));
}
