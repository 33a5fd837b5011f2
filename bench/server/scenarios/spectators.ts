import { LiveMatch } from "../load/live-match";
import { flatOut } from "../load/pace";
import { count } from "../report/statistics";
import { contest, type Scenario } from "./scenario";

const FULL = { spectators: 1_000, warmUp: 25, moves: 50 };
const QUICK = { spectators: 50, warmUp: 5, moves: 20 };
const CPU = "CPU per spectator per move, µs";

export const spectators: Scenario = (run) => {
  const size = run.quick ? QUICK : FULL;
  return contest(run, {
    title: `One match with ${count(size.spectators)} watching`,
    target: { row: CPU, ratio: 1.2 },
    async trial(contender, server) {
      const match = await LiveMatch.open(contender, server.clients);
      await match.addSpectators(size.spectators);
      await flatOut([match], size.warmUp);
      const { cpuMicros } = await server.measure(() => flatOut([match], size.moves));
      return { [CPU]: cpuMicros / size.moves / size.spectators };
    },
  });
};
