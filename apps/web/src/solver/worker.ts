/** The only place where a page runs a solver. It is loaded when first asked, and can be killed. */
import { each, readSetup, unwrap } from "@lastmove/engine";
import {
  chooseMove,
  dailyPuzzle,
  makePuzzle,
  type Stop,
  solve,
  type Verdict,
} from "@lastmove/engine/solver";
import type { Answers, Job, Jobs, Report } from "./jobs";

const PROGRESS_MS = 150;

function report(message: Report): void {
  postMessage(message);
}

function stopAfter(seconds = Number.POSITIVE_INFINITY): Stop {
  const start = performance.now();
  let reported = start;
  return (steps) => {
    const now = performance.now();
    if (now - reported > PROGRESS_MS) {
      reported = now;
      report({ steps });
    }
    return now - start > seconds * 1000;
  };
}

/** Only a scoring game has draws, and its positions are quick to solve. */
function drawingMoves({ setup, margin }: Verdict): string[] {
  const position = unwrap(readSetup(setup));
  if (margin === undefined || !position.board.ok) return [];
  const leadsToDraw = (move: string): boolean =>
    unwrap(solve(unwrap(position.play(move)).position.setup, { brief: true })).outcome === "draw";
  return [...each(position.moves)].filter(leadsToDraw);
}

const WORK: { readonly [Kind in keyof Jobs]: (job: Jobs[Kind]) => Answers[Kind] } = {
  outline: ({ setup, seconds, grundy }) =>
    unwrap(solve(setup, { brief: true, grundy, stop: stopAfter(seconds) })),
  verdict({ setup }) {
    const verdict = unwrap(solve(setup, { stop: stopAfter() }));
    return { ...verdict, drawingMoves: drawingMoves(verdict) };
  },
  move: ({ setup, level }) => chooseMove(setup, level, Math.random),
  puzzle: makePuzzle,
  daily: ({ day }) => dailyPuzzle(day),
};

function work<Kind extends keyof Jobs>(job: Job<Kind>): Answers[Kind] {
  return WORK[job.kind](job);
}

addEventListener("message", ({ data }: MessageEvent<Job>) => report({ answer: work(data) }));
