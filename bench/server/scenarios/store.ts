import { cpSync } from "node:fs";
import type { MatchList, Results } from "@lastmove/protocol";
import { lastmove } from "../contenders/lastmove";
import { Visitor } from "../contenders/visitor";
import { fill, OWNED_ONE_IN, UNFINISHED_ONE_IN } from "../load/fill";
import type { Server } from "../process/server";
import type { Stage } from "../process/stage";
import { count } from "../report/statistics";
import type { Figures } from "../report/table";
import { interleave, type Scenario } from "./scenario";

const FULL = { small: 10_000, large: 100_000, reads: 100 };
const QUICK = { small: 200, large: 2_000, reads: 10 };

/** Gives the number of entries read. */
type Read = () => Promise<number>;

/** One reader has the same matches in both stores, and the other a share of each. */
interface Tokens {
  readonly same: string;
  readonly growing: string;
}

async function readsOf({ clients }: Server, tokens: Tokens): Promise<Record<string, Read>> {
  const visitor = await Visitor.connect(clients);
  const history = async (token: string, query = ""): Promise<number> =>
    (await clients.request<MatchList>(`/api/me/matches${query}`, { token })).matches.length;
  const results = async (token: string): Promise<number> =>
    (await clients.request<Results>("/api/me/results", { token })).results.length;
  const share = `of a player in 1 match of ${OWNED_ONE_IN}`;
  return {
    Lobby: async () => (await visitor.send("lobby:watch", { on: false })).lobby.live.length,
    History: () => history(tokens.same),
    "History, unfinished only": () => history(tokens.same, "?only=unfinished"),
    Results: () => results(tokens.same),
    [`History ${share}`]: () => history(tokens.growing),
    [`Results ${share}`]: () => results(tokens.growing),
  };
}

async function repeat(name: string, read: Read, times: number): Promise<void> {
  for (let time = 0; time < times; time++) {
    if ((await read()) === 0) throw new Error(`${name} came back empty.`);
  }
}

function trial(stage: Stage, folder: string, tokens: Tokens, reads: number): Promise<Figures> {
  const began = performance.now();
  const measure = async (server: Server): Promise<Figures> => {
    const figures: Record<string, number> = {
      "Start-up, elapsed ms": performance.now() - began,
      "Start-up, CPU ms": (await server.usage()).cpuMicros / 1000,
    };
    for (const [name, read] of Object.entries(await readsOf(server, tokens))) {
      await repeat(name, read, reads);
      const { cpuMicros } = await server.measure(() => repeat(name, read, reads));
      figures[`${name}, CPU ms`] = cpuMicros / 1000 / reads;
    }
    return figures;
  };
  return stage.withServer(lastmove, measure, folder);
}

/** The large store is a copy of the small one, played on. */
export const store: Scenario = async ({ stage, rounds, quick }) => {
  const size = quick ? QUICK : FULL;
  const small = { name: `${count(size.small)} matches`, folder: stage.newFolder() };
  const large = { name: `${count(size.large)} matches`, folder: stage.newFolder() };

  const begin = async ({ clients }: Server): Promise<Tokens> => {
    const [same, growing] = [await Visitor.newToken(clients), await Visitor.newToken(clients)];
    await fill(clients, same, size.small / 10);
    await fill(clients, growing, size.small - size.small / 10);
    return { same, growing };
  };
  const tokens = await stage.withServer(lastmove, begin, small.folder);
  cpSync(small.folder, large.folder, { recursive: true });
  const grow = ({ clients }: Server): Promise<void> =>
    fill(clients, tokens.growing, size.large - size.small);
  await stage.withServer(lastmove, grow, large.folder);

  return {
    title: `Stored matches, 1 in ${UNFINISHED_ONE_IN} unfinished`,
    columns: await interleave(rounds, [small, large], ({ folder }) =>
      trial(stage, folder, tokens, size.reads),
    ),
    baseline: small.name,
  };
};
