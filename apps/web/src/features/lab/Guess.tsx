import type { ReactElement } from "react";
import type { Experiment } from "@/data/solver/experiment";
import { useSolver } from "@/data/solver/useSolver";
import { Panel } from "@/ui/Panel";
import { TextField } from "@/ui/TextField";
import { SolverProgress } from "@/widgets/status/SolverProgress";
import styles from "./lab.module.css";
import { useDebounced } from "./useDebounced";

interface Props {
  readonly guess: string;
  readonly names: readonly string[];
  /** Left out until its table has been made. */
  readonly experiment: Experiment | undefined;
  onGuess(guess: string): void;
}

export function Guess({
  guess,
  names: [n = "n", other],
  experiment,
  onGuess,
}: Props): ReactElement {
  const settled = useDebounced(guess.trim());
  const judging = useSolver(
    experiment && settled ? { kind: "guess", guess: settled, ...experiment } : undefined,
  );
  const { answer } = judging;
  const example = other ? `${n} == ${other}` : `${n} % 7 == 0 or ${n} % 7 == 2`;
  return (
    <Panel>
      <TextField
        label="Your guess"
        hint={`When does the player to move lose? Such as ${example}. Where the table has values, a formula for them works too.`}
        autoCorrect="off"
        value={guess}
        onChange={onGuess}
      />
      <p
        role="status"
        className={styles.judgement}
        data-holds={(answer?.ok && answer.value.holds) || undefined}
      >
        {answer && (answer.ok ? answer.value.words : answer.error.message)}
      </p>
      <SolverProgress solving={judging} doing="Trying the guess" />
    </Panel>
  );
}
