import { LiveMatch } from "../load/live-match";
import { flatOut } from "../load/pace";
import { count } from "../report/statistics";
import { contest, type Scenario } from "./scenario";

const FULL = { warmUpMatches: 200, matches: 750 };
const QUICK = { warmUpMatches: 20, matches: 50 };
const MOVES_EACH = 2;
const HEAP = "Heap and external, kB";

/** The growth from some connections to more, which leaves out what a server pays only once. */
export const memory: Scenario = (run) => {
  const size = run.quick ? QUICK : FULL;
  const connections = 2 * size.matches;
  return contest(run, {
    title: `Memory per seated connection, over ${count(connections)} of them`,
    target: { row: HEAP, ratio: 1.3 },
    async trial(contender, server) {
      const seat = async (matches: number): Promise<number> =>
        flatOut(await LiveMatch.openMany(contender, server.clients, matches), MOVES_EACH);
      await seat(size.warmUpMatches);
      const before = await server.usageAfterGc();
      await server.measure(() => seat(size.matches));
      const after = await server.usageAfterGc();
      return {
        [HEAP]: (after.heapBytes - before.heapBytes) / connections / 1000,
        "RSS, kB": (after.rssBytes - before.rssBytes) / connections / 1000,
      };
    },
  });
};
