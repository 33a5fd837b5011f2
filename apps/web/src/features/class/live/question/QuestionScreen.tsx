import { readSetup } from "@lastmove/engine";
import type { PupilStanding, Question } from "@lastmove/protocol";
import { type ReactElement, useMemo, useRef, useState } from "react";
import { cssVariables } from "@/ui/cssVariables";
import { Notice } from "@/ui/Notice";
import { PartRules } from "@/widgets/setup/PartRules";
import { useRoom } from "../../common/useRoom";
import { lettered } from "./answers";
import styles from "./question.module.css";
import { TallyBoard } from "./TallyBoard";
import { TallyList } from "./TallyList";
import { Truth } from "./Truth";

interface Props {
  readonly question: Question;
  readonly pupils: readonly PupilStanding[];
}

/** A question on the projector: how many have answered, then what they said, then the truth. */
export function QuestionScreen({ question, pupils }: Props): ReactElement {
  const { setup, stage, answered, tally, truth } = question;
  const screen = useRef<HTMLDivElement>(null);
  const { height } = useRoom(screen);
  const read = useMemo(() => readSetup(setup), [setup]);
  const answers = useMemo(() => lettered(tally), [tally]);
  const [previewed, setPreviewed] = useState<string>();
  if (!read.ok) return <Notice>{read.error.message}</Notice>;

  const position = read.value;
  // A pupil may have answered and then gone.
  const present = Math.max(answered, pupils.filter(({ away }) => !away).length);
  return (
    <div
      ref={screen}
      className={styles.screen}
      data-stage={stage}
      style={cssVariables({ room: `${height}px` })}
    >
      <TallyBoard position={position} answers={answers} previewed={previewed} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section className={styles.beside} aria-label="The question" tabIndex={0}>
        <p>{position.rule}</p>
        <PartRules position={position} />
        <p className={styles.answered} role="status">
          <b>{`${answered} of ${present}`}</b> answered
        </p>
        {answers.length > 0 && (
          <TallyList
            position={position}
            answers={answers}
            chosen={previewed}
            onChoose={setPreviewed}
          />
        )}
      </section>
      {truth && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: as above
        <div className={styles.beside} tabIndex={0}>
          <Truth position={position} truth={truth} />
        </div>
      )}
    </div>
  );
}
