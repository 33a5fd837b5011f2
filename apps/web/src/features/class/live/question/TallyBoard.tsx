import type { Position } from "@lastmove/engine";
import { type ReactElement, useMemo, useState } from "react";
import { createPortal } from "react-dom";
import boardStyles from "@/boards/common/board.module.css";
import { type Controls, ControlsContext } from "@/boards/common/controls";
import { FamilyBoard } from "@/boards/FamilyBoard";
import { ALL_BOARDS } from "@/boards/families";
import { stepsFrom } from "@/boards/steps";
import { positionInWords } from "@/boards/words";
import { Icon } from "@/ui/Icon";
import { indexed } from "@/ui/lists";
import { type Answer, answerInWords } from "./answers";
import { type Place, placesOf } from "./places";
import styles from "./tally.module.css";

const ignore = (): undefined => undefined;

/** A board draws the places of its moves only while it has controls. These do nothing. */
const STILL: Controls = {
  previewed: undefined,
  awaitsConfirm: false,
  preview: ignore,
  hover: ignore,
  press: ignore,
  play: ignore,
  describe: (move) => move,
  markOf: ignore,
};

interface Props {
  readonly position: Position;
  readonly answers: readonly Answer[];
  /** The move that is shown as if it were about to be made. */
  readonly previewed: string | undefined;
}

/** The position, with each answer's count on the move that it belongs to. */
export function TallyBoard({ position, answers, previewed }: Props): ReactElement {
  const [board, setBoard] = useState<HTMLElement | null>(null);
  const places = useMemo(
    () => (board ? placeAll(board, position, answers) : []),
    [board, position, answers],
  );
  // A goal belongs to no piece, so it stands in the corner with "There is none".
  const placed = new Set(places.flatMap(([, here]) => here.map(({ answer }) => answer)));
  const apart = answers.filter((answer) => answer.move === null || (board && !placed.has(answer)));
  return (
    <div className={styles.board} role="img" aria-label={positionInWords(position)}>
      <div ref={setBoard} className={boardStyles.frame} inert>
        <ControlsContext value={{ ...STILL, previewed }}>
          <FamilyBoard boards={ALL_BOARDS} positions={[position]} first={0} isPicture />
        </ControlsContext>
      </div>
      {indexed(places).map(({ item: [element, here], at }) =>
        createPortal(
          <span className={styles.counts}>
            {here.map(({ answer, label }) => (
              <Count key={answer.letter} answer={answer} label={label} />
            ))}
          </span>,
          element,
          at,
        ),
      )}
      <span className={styles.apart}>
        {apart.map((answer) => (
          <Count key={answer.letter} answer={answer} label={answerInWords(position, answer.move)} />
        ))}
      </span>
    </div>
  );
}

type Placed = Place & { readonly answer: Answer };

/** The answers, gathered by the element that they are drawn on. */
function placeAll(
  board: Element,
  position: Position,
  answers: readonly Answer[],
): [Element, Placed[]][] {
  const byElement = new Map<Element, Placed[]>();
  for (const answer of answers) {
    const [step] = answer.move === null ? [] : stepsFrom(position, [answer.move]);
    const [before, after] = [position.board, step?.position.board];
    if (!step || !before.ok || !after?.ok) continue;
    for (const place of placesOf(board, before.value, after.value, step.move))
      byElement.set(place.element, [...(byElement.get(place.element) ?? []), { ...place, answer }]);
  }
  return [...byElement];
}

function Count({ answer, label }: { answer: Answer; label: string | undefined }): ReactElement {
  return (
    <span className={styles.count} data-answer={answer.letter} data-right={answer.isRight}>
      <small translate="no">{answer.letter}</small>
      <b>
        {answer.count}
        {answer.isRight && <Icon name="check" />}
      </b>
      {label && <i>{label}</i>}
    </span>
  );
}
