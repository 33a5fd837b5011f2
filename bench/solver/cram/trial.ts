/** One search of one board, in a process of its own so that nothing is left from another. */
import { unwrap } from "@lastmove/engine";
import { solve } from "@lastmove/engine/solver";
import { searchWith } from "../../../packages/engine/src/games/cram/search";
import { ShapeTable } from "../../../packages/engine/src/games/cram/table";
import { plainGrundy } from "./plain";

/** `compiled` is the solver with an empty table, but after the JIT compiler has done its work. */
export type Method = "solver" | "compiled" | "plain";

export interface Limits {
  readonly seconds: number;
  readonly mebibytes: number;
}

export interface Trial {
  /** Missing if the search was cut off. */
  readonly value: number | undefined;
  readonly cpuMs: number;
  readonly wallMs: number;
  readonly peakMebibytes: number;
}

class CutOff extends Error {}

const peakMebibytes = (): number => process.resourceUsage().maxRSS / 1024;

function bySolver(board: string, stop: () => boolean): number | undefined {
  const { grundy } = unwrap(solve(`cram ${board}`, { grundy: true, brief: true, stop }));
  return grundy === undefined ? undefined : Number(grundy);
}

function byPlainSearch(board: string, stop: () => boolean): number | undefined {
  const [rows = 0, columns = 0] = board.split("x").map(Number);
  try {
    return plainGrundy(rows, columns, () => {
      if (stop()) throw new CutOff();
    });
  } catch (error) {
    if (error instanceof CutOff) return undefined;
    throw error;
  }
}

function warmUp(): void {
  for (let round = 0; round < 3; round++) {
    bySolver("5x6", () => false);
    searchWith(new ShapeTable());
  }
}

function run(method: Method, board: string, limits: Limits): Trial {
  if (method === "compiled") warmUp();
  const search = method === "plain" ? byPlainSearch : bySolver;
  const began = performance.now();
  const cpuBefore = process.cpuUsage();
  const value = search(
    board,
    () => performance.now() - began > limits.seconds * 1000 || peakMebibytes() > limits.mebibytes,
  );
  const { user, system } = process.cpuUsage(cpuBefore);
  const wallMs = performance.now() - began;
  return { value, cpuMs: (user + system) / 1000, wallMs, peakMebibytes: peakMebibytes() };
}

const [method, board, limits]: [Method, string, Limits] = JSON.parse(process.argv[2] ?? "");
console.log(JSON.stringify(run(method, board, limits)));
