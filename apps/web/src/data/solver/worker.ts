/** The only place where a page runs a solver. It is loaded when first asked, and can be killed. */
import { each, readSetup, unwrap } from "@lastmove/engine";
import type { SolveOptions } from "@lastmove/engine/solver";
import {
  chooseMove,
  dailyPuzzle,
  freshStarts,
  makePuzzle,
  type Stop,
  solve,
  timedStop,
  type Verdict,
} from "@lastmove/engine/solver";
import { runExperiment, tryGuess } from "./experiment";
import type { Answers, Job, Jobs, Report } from "./jobs";

const PROGRESS_MS = 150;

function report(message: Report): void {
  postMessage(message);
}

function stopAfter(seconds?: number): Stop {
  return timedStop(performance, {
    seconds,
    progress: { everyMs: PROGRESS_MS, report: (steps) => report({ steps }) },
  });
}

function verdictOf(setup: string, options: SolveOptions): Verdict {
  const verdict = solve(setup, options);
  if (verdict.ok) return verdict.value;
  const { message } = verdict.error;
  return {
    setup,
    outcome: "unknown",
    winningMoves: [],
    complete: false,
    reasons: [{ kind: "search", gaveUp: message, parts: [], omitted: 0 }],
    explanation: message,
  };
}

/** Only a game with scores or goals has draws, and those are the games that have no misère form. */
function drawingMoves({ setup, outcome, winningMoves }: Verdict, stop: Stop): string[] {
  if (outcome === "unknown" || outcome === "loss") return [];
  const position = unwrap(readSetup(setup));
  if (position.game.allowsMisere || !position.board.ok) return [];
  const leadsToDraw = (move: string): boolean =>
    !winningMoves.includes(move) &&
    verdictOf(unwrap(position.play(move)).position.setup, { brief: true, stop }).outcome === "draw";
  return [...each(position.moves)].filter(leadsToDraw);
}

const WORK: { readonly [Kind in keyof Jobs]: (job: Jobs[Kind]) => Answers[Kind] } = {
  outline: ({ setup, seconds, grundy }) =>
    verdictOf(setup, { brief: true, grundy, stop: stopAfter(seconds) }),
  verdict({ setup }) {
    const verdict = verdictOf(setup, { stop: stopAfter() });
    return { ...verdict, drawingMoves: drawingMoves(verdict, stopAfter()) };
  },
  move: ({ setup, level }) => chooseMove(setup, level, Math.random),
  puzzle: makePuzzle,
  fresh: (job) => freshStarts(job, job.most),
  start: ({ setup, seconds }) => solve(setup, { brief: true, stop: stopAfter(seconds) }),
  lab: (experiment) => runExperiment(experiment, stopAfter()),
  guess: ({ guess, ...experiment }) => tryGuess(experiment, guess, stopAfter()),
  daily: ({ day }) => dailyPuzzle(day),
};

function work<Kind extends keyof Jobs>(job: Job<Kind>): Answers[Kind] {
  return WORK[job.kind](job);
}

addEventListener("message", ({ data }: MessageEvent<Job>) => report({ answer: work(data) }));
