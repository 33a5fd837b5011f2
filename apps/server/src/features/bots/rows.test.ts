import { expect, test } from "vitest";
import { playOut } from "../../testing/classroom";
import { codeOf, useSite } from "../../testing/site";

const site = useSite();
const EITHER_END = 'rule="(a, ...r) -> r score a; (...r, a) -> r score a"';

test("the perfect bot plays a rule that scores, and a spectator sees the scores", async () => {
  const [player, spectator] = [await site.guest(), site.connect()];
  const { id } = await player.create(`custom (10,80,90,30) ${EITHER_END}`, {
    opponent: "bot",
    first: "opponent",
  });
  expect((await playOut(player, id)).match.result).toEqual({ winner: 1, by: "play" });
  expect((await spectator.must("match:watch", { id })).match.position).toMatch(
    /^custom \(\) .* scores=\d+,\d+$/,
  );
});

test.each([
  ["1:win", 0],
  ["1:draw", null],
])("the move %s ends a match", async (move, winner) => {
  const { host, match, id } = await site.pair('custom 5 rule="n -> n - 1; n -> win; n -> draw"');
  await host.must("match:move", { id, version: match.version, move });
  expect((await host.must("match:watch", { id })).match.result).toEqual({ winner, by: "play" });
});

test("two people may play a rule that is too large to explore, but not into a position that is slow to check", async () => {
  const row = Array.from({ length: 24 }, (_, at) => at + 1);
  const trap =
    "(a, b, ...r) -> (0, ...r) if len(r) == 22 and b == 2; (0, ...r) -> r for k in 1..10^6";
  const rule = (more) => `custom (${row}) rule="(...l, a, ...r) -> (...l, ...r) score a${more}"`;
  const refusal = await (await site.guest()).send("match:create", {
    setup: rule(""),
    opponent: "bot",
    level: "casual",
    first: "me",
  });
  expect(refusal.error).toMatchObject({
    code: "too-large",
    message: expect.stringContaining("Play a friend"),
  });

  const { host, match, id } = await site.pair(rule(`; ${trap}`));
  const move = (into) =>
    codeOf(host.send("match:move", { id, version: match.version, move: `1:(${into})` }));
  expect(await move([0, ...row.slice(2)])).toBe("too-large");
  expect(await move(row.slice(1))).toBe("ok");
});
