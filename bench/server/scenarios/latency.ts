import { LiveMatch } from "../load/live-match";
import { flatOut, paced } from "../load/pace";
import { median, percentile } from "../report/statistics";
import { contest, type Scenario } from "./scenario";

const FULL = { matches: 200, warmUpEach: 20, seconds: 4 };
const QUICK = { matches: 20, warmUpEach: 10, seconds: 0.5 };
const PER_SECOND = 400;
const SETTLING_SECONDS = 0.5;
const P99 = "p99, ms";

export const latency: Scenario = (run) => {
  const size = run.quick ? QUICK : FULL;
  return contest(run, {
    title: `From a move to the opponent, at ${PER_SECOND} moves a second in ${size.matches} matches`,
    target: { row: P99, ratio: 3 },
    async trial(contender, server) {
      const matches = await LiveMatch.openMany(contender, server.clients, size.matches);
      await flatOut(matches, size.warmUpEach);
      await paced(matches, PER_SECOND, SETTLING_SECONDS);
      const { value: latencies, cpuMicros } = await server.measure(() =>
        paced(matches, PER_SECOND, size.seconds),
      );
      return {
        "Median, ms": median(latencies),
        [P99]: percentile(latencies, 99),
        "CPU per move, µs": cpuMicros / latencies.length,
      };
    },
  });
};
