/** One search of one board, in a process of its own so that tables and compiler start cold. */
import { unwrap } from "@lastmove/engine";
import { solve } from "@lastmove/engine/solver";
import { plainGrundy } from "./plain";

export type Method = "solver" | "plain";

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

function run(method: Method, board: string, limits: Limits): Trial {
  const search = method === "solver" ? bySolver : byPlainSearch;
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
