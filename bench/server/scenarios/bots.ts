import { lastmove } from "../contenders/lastmove";
import { CramBots, cheapBotMatch } from "../load/bots";
import { LiveMatch } from "../load/live-match";
import { flatOut, paced } from "../load/pace";
import type { Server } from "../process/server";
import { median, percentile } from "../report/statistics";
import type { Figures } from "../report/table";
import { inLanes } from "../waiting";
import { interleave, type Scenario } from "./scenario";

const FULL = { matches: 100, cheapBots: 10, cramBots: 20, warmUpEach: 30, seconds: 12 };
const QUICK = { matches: 20, cheapBots: 2, cramBots: 3, warmUpEach: 5, seconds: 1 };
const PER_SECOND = { people: 400, cheapBots: 50 };

async function trial(server: Server, size: typeof FULL, thinkers: number): Promise<Figures> {
  const { clients } = server;
  const people = await LiveMatch.openMany(lastmove, clients, size.matches);
  const cheap = await inLanes(size.cheapBots, 1, () => cheapBotMatch(clients));
  await flatOut([...people, ...cheap], size.warmUpEach);

  const cram = new CramBots();
  await cram.start(clients, thinkers);
  const { value, cpuMicros, seconds } = await server.measure(() =>
    Promise.all([
      paced(people, PER_SECOND.people, size.seconds),
      paced(cheap, PER_SECOND.cheapBots, size.seconds),
    ]),
  );
  await cram.stop();

  const [moves, answers] = value;
  return {
    "Move to opponent, median, ms": median(moves),
    "Move to opponent, p99, ms": percentile(moves, 99),
    "A cheap bot's answer, median, ms": median(answers),
    "A cheap bot's answer, p99, ms": percentile(answers, 99),
    // Shows that the Cram bots really were thinking.
    "Cores busy": cpuMicros / 1e6 / seconds,
  };
}

export const bots: Scenario = async ({ stage, rounds, quick }) => {
  const size = quick ? QUICK : FULL;
  const quiet = { name: "no Cram bots", thinkers: 0 };
  const busy = { name: `${size.cramBots} Cram bots`, thinkers: size.cramBots };
  return {
    title: `While bots think: ${PER_SECOND.people} moves a second between people, and ${PER_SECOND.cheapBots} against cheap bots`,
    columns: await interleave(rounds, [quiet, busy], ({ thinkers }) =>
      stage.withServer(lastmove, (server) => trial(server, size, thinkers)),
    ),
    baseline: quiet.name,
  };
};
