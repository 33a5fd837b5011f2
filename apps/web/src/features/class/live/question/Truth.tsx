import type { Outcome, Position } from "@lastmove/engine";
import type { ReactElement } from "react";
import { useSolver } from "@/data/solver/useSolver";
import { bestMoveWords, Explanation } from "@/widgets/reasons/Explanation";
import { SolverProgress } from "@/widgets/status/SolverProgress";
import styles from "./question.module.css";

const HEADLINES: Readonly<Record<Outcome, string>> = {
  win: "There is a winning move",
  loss: "There is no winning move",
  draw: "No move wins: best play is a draw",
};

/** The server says who wins. The reason is worked out here, as on the analysis board. */
export function Truth({ position, truth }: { position: Position; truth: Outcome }): ReactElement {
  const { setup } = position;
  const outline = useSolver({ kind: "outline", setup });
  // Only the full verdict has the reply to every move of a lost position.
  const full = useSolver(
    outline.answer?.outcome === "loss" ? { kind: "verdict", setup } : undefined,
  );
  const verdict = full.answer ?? outline.answer;
  const best = verdict?.outcome === "win" ? bestMoveWords(position, verdict) : undefined;
  return (
    <section className={styles.truth} aria-label="The truth">
      <h2>{HEADLINES[truth]}</h2>
      {best && <p className={styles.advice}>To win, {best}.</p>}
      <SolverProgress solving={outline} doing="Finding the reason" />
      {verdict && <Explanation position={position} verdict={verdict} />}
    </section>
  );
}
