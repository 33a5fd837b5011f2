import { signUp } from "../apps/server/src/testing/accounts";
import { violationsOn } from "./support/axe";
import { swept, test } from "./support/fake-time";
import { interceptFrames } from "./support/frames";
import { button, expect, PHONE } from "./support/site";

const link = (page, name) => page.getByRole("link", { name });

test("an arena is made and joined, pairs a player twice, pauses them when they leave, and ends on a podium", async ({
  visit,
  program,
  server,
}) => {
  const ada = await signUp(await program(), "Ada_arena");
  const page = await visit("/arenas", { ...PHONE, as: ada });
  await page.getByLabel("Game").selectOption("nim");
  await page.getByRole("radio", { name: "Now" }).check();
  await page.getByRole("radio", { name: "10" }).check();
  expect.soft(await violationsOn(page)).toEqual([]);
  await button(page, "Create the arena").click();
  await button(page, "Join").click();
  await expect(button(page, "Pause")).toBeVisible();
  const [address, id] = [page.url(), page.url().split("/").at(-1)];
  const own = async () => (await ada.http(`/api/arenas/${id}`)).body.me;
  // A reload is not leaving: the pairing below needs her to be still in.
  await page.reload();
  await expect(button(page, "Pause")).toBeVisible();
  // Nor is a second reload, made before the first has put her back in.
  let losesJoins = true;
  let hasLostOne = false;
  await interceptFrames(page, {
    fromPage(frame, ends) {
      if (losesJoins && frame.includes("arena:join")) hasLostOne = true;
      else ends.server.send(frame);
    },
  });
  await page.reload();
  await expect.poll(() => hasLostOne).toBe(true);
  await expect(button(page, "Resume")).toBeVisible();
  await page.reload({ waitUntil: "commit" });
  losesJoins = false;
  await expect(button(page, "Pause")).toBeVisible();

  async function meet(rival) {
    const before = page.url();
    await rival.must("arena:join", { id });
    await swept(server, (soon) => expect(page).not.toHaveURL(before, soon));
    const { duel } = await own();
    await expect(page).toHaveURL(`/d/${duel}`);
    await expect(button(page, "I start")).toBeVisible();
    return duel;
  }
  async function forfeit(rival, duel) {
    await rival.must("duel:leave", { id: duel });
    await swept(server, (soon) => expect(link(page, "Back to the arena")).toBeVisible(soon));
  }

  const [bob, cleo] = [await signUp(await program(), "Bob_arena"), await program()];
  const first = await meet(bob);
  // Back stays at the arena, although the duel is still on.
  await page.goBack();
  await expect(link(page, /^Duel: Nim/)).toBeVisible();
  expect.soft(await violationsOn(page)).toEqual([]);
  await expect(page).toHaveURL(address);
  await link(page, "Go to your duel").click();
  await forfeit(bob, first);
  await expect(page.getByText(/^Place 1 of 2, with 2 points/)).toBeVisible();
  expect.soft(await violationsOn(page)).toEqual([]);

  // The next pairing is reached from the finished duel.
  await forfeit(cleo, await meet(cleo));
  await link(page, "Back to the arena").click();
  await expect(page.getByRole("timer")).toBeVisible();
  expect(await own()).toMatchObject({ paused: false, points: 4 });
  await link(page, "Ada_arena").click();
  await expect(page.getByRole("figure")).toHaveText(/From 1500 to 1662 in 1 rated duel/);
  expect.soft(await violationsOn(page)).toEqual([]);
  await expect.poll(own).toMatchObject({ paused: true });
  await page.goBack();
  await expect(button(page, "Resume")).toBeVisible();
  await page.reload();
  await expect(button(page, "Resume")).toBeVisible();

  await server.time.advance(10 * 60_000);
  await swept(server, (soon) =>
    expect(page.getByRole("list", { name: "Podium" })).toHaveText(/Ada_arena.*4 points/, soon),
  );
  expect.soft(await violationsOn(page)).toEqual([]);
  const results = await page.request.get(await link(page, /CSV/).getAttribute("href"));
  expect(await results.text()).toMatch(/Ada_arena.*4\D+2\D+0\D+0/);
});
