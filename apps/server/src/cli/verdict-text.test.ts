import { unwrap } from "@lastmove/engine";
import { solve } from "@lastmove/engine/solver";
import { expect, test } from "vitest";
import { verdictAsText } from "./verdict-text";

test("a position with no winning move still names its best", () => {
  const setup = 'custom (1,2,3,7) rule="(...t, ...r) -> r score sum(t) if len(t) in 1..3"';
  expect(verdictAsText(unwrap(solve(setup)))).toContain("Best move: 1:(7,)\n  Margin: -1");
});
