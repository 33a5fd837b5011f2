import { counted, type Position } from "@lastmove/engine";
import type { ReactElement } from "react";
import { cssVariables } from "@/ui/cssVariables";
import { Icon } from "@/ui/Icon";
import { type Answer, answerInWords } from "./answers";
import styles from "./tally.module.css";

interface Props {
  readonly position: Position;
  readonly answers: readonly Answer[];
  readonly chosen: string | undefined;
  onChoose(move: string | undefined): void;
}

/** The tally in words. Choosing a line shows its move on the board. */
export function TallyList({ position, answers, chosen, onChoose }: Props): ReactElement {
  const total = answers.reduce((sum, { count }) => sum + count, 0);
  return (
    <ul className={styles.list} aria-label="Answers">
      {answers.map(({ letter, move, count, isRight }) => (
        <li key={letter} data-right={isRight} style={cssVariables({ share: count / total })}>
          <button
            type="button"
            aria-pressed={move === chosen}
            onClick={() => onChoose(move === null || move === chosen ? undefined : move)}
          >
            <small translate="no">{letter}</small> <span>{answerInWords(position, move)}</span>{" "}
            {isRight && (
              <em>
                <Icon name="check" /> Right
              </em>
            )}{" "}
            <b aria-hidden="true">{count}</b>
            <span className="visually-hidden">{counted(count, "pupil")}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}
