import { expect } from "./site";

export const classSwitch = (teacher, name) => teacher.getByRole("checkbox", { name });

/** Each pupil's place on the projector. */
export const boardsShown = (teacher) =>
  teacher.getByRole("list", { name: "Boards" }).locator("> li");

/** The match of this round that a program has been given, once it has one. */
export async function matchOf(pupil, id) {
  const current = async () => (await pupil.must("class:view", { id })).view.match;
  await expect.poll(current).not.toBeNull();
  return current();
}
