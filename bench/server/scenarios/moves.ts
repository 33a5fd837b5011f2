import { LiveMatch } from "../load/live-match";
import { flatOut } from "../load/pace";
import { contest, type Scenario } from "./scenario";

const FULL = { matches: 200, warmUpEach: 100, movesEach: 100 };
const QUICK = { matches: 20, warmUpEach: 10, movesEach: 20 };
const CPU = "CPU per move, µs";

export const moves: Scenario = (run) => {
  const size = run.quick ? QUICK : FULL;
  return contest(run, {
    title: `${size.matches} matches flat out`,
    target: { row: CPU, ratio: 1.4 },
    async trial(contender, server) {
      const matches = await LiveMatch.openMany(contender, server.clients, size.matches);
      await flatOut(matches, size.warmUpEach);
      const played = await server.measure(() => flatOut(matches, size.movesEach));
      return {
        [CPU]: played.cpuMicros / played.value,
        "Moves a second (the driver may be the limit)": played.value / played.seconds,
      };
    },
  });
};
