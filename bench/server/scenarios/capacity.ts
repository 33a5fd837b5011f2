import { lastmove } from "../contenders/lastmove";
import { LiveMatch } from "../load/live-match";
import { paced } from "../load/pace";
import { count, median, percentile } from "../report/statistics";
import { interleave, type Scenario } from "./scenario";

const FULL = { matches: 5_000, perSecond: 1_000 };
const QUICK = { matches: 100, perSecond: 200 };

/** One server holds all the connections throughout. In a round, every match moves once. */
export const capacity: Scenario = ({ stage, rounds, quick }) => {
  const size = quick ? QUICK : FULL;
  return stage.withServer(lastmove, async (server) => {
    const matches = await LiveMatch.openMany(lastmove, server.clients, size.matches);
    const moveAll = (): Promise<number[]> =>
      paced(matches, size.perSecond, size.matches / size.perSecond);
    await moveAll();
    const columns = await interleave(rounds, [lastmove], async () => {
      const { value: latencies, cpuMicros, seconds } = await server.measure(moveAll);
      const { rssBytes } = await server.usage();
      return {
        "Move to opponent, median, ms": median(latencies),
        "Move to opponent, p99, ms": percentile(latencies, 99),
        "Cores busy": cpuMicros / 1e6 / seconds,
        "RSS, with no forced collection, MB": rssBytes / 1e6,
      };
    });
    return {
      title: `${count(2 * size.matches)} connections in ${count(size.matches)} live matches, at ${count(size.perSecond)} moves a second`,
      columns,
    };
  });
};
