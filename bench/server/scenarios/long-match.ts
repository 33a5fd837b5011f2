import { lastmove } from "../contenders/lastmove";
import { LiveMatch } from "../load/live-match";
import { flatOut } from "../load/pace";
import { count } from "../report/statistics";
import { interleave, type Scenario } from "./scenario";

const FULL = { matches: 50, age: 1_000 };
const QUICK = { matches: 5, age: 100 };
/** A new match's first 20 moves have move 10 at their middle. */
const MOVES_EACH = 20;
/** A trial is short enough for one collection to sway it, so there are more of them. */
const TRIALS_A_ROUND = 4;

/** Old and new matches take turns on one server, so that only their length differs. */
export const longMatch: Scenario = ({ stage, rounds, quick }) => {
  const size = quick ? QUICK : FULL;
  return stage.withServer(lastmove, async (server) => {
    const open = (): Promise<LiveMatch[]> =>
      LiveMatch.openMany(lastmove, server.clients, size.matches);
    const old = await open();
    await flatOut(old, size.age);

    const trials = rounds * TRIALS_A_ROUND;
    // Opened beforehand, so that no trial pays for what an opening leaves behind.
    const unplayed: LiveMatch[][] = [];
    for (let trial = 0; trial < trials; trial++) unplayed.push(await open());

    const early = { name: `moves 1–${MOVES_EACH}`, next: (): LiveMatch[] => unplayed.pop() ?? [] };
    const late = { name: `past move ${count(size.age)}`, next: (): LiveMatch[] => old };
    const columns = await interleave(trials, [early, late], async ({ next }) => {
      const played = await server.measure(() => flatOut(next(), MOVES_EACH));
      return { "CPU per move, µs": played.cpuMicros / played.value };
    });
    return {
      title: `Early and late moves, in ${size.matches} matches flat out`,
      columns,
      baseline: early.name,
    };
  });
};
