import type { PupilView } from "@lastmove/protocol";
import type { ReactElement } from "react";
import { Button } from "@/ui/Button";
import { pushQuery } from "../common/QueryLink";
import type { LastLesson } from "./lastLesson";
import styles from "./live.module.css";
import { Waiting } from "./Waiting";

interface Props {
  readonly view: PupilView;
  readonly last?: LastLesson;
}

/** What a pupil sees while nothing is on, in the classroom or at home. */
export function BeforeLesson({ view: { name, homework }, last }: Props): ReactElement {
  return (
    <>
      <Waiting title={`You are in, ${name}`} words="Your teacher will start the game." />
      <div className={styles.meanwhile}>
        {homework.toDo > 0 && (
          <Button tone="primary" onClick={() => pushQuery({ tab: "homework" })}>
            Do your homework
          </Button>
        )}
        {last && (
          <Button tone="quiet" onClick={last.show}>
            Show the last lesson
          </Button>
        )}
      </div>
    </>
  );
}
