import type { Lesson } from "@lastmove/course/lesson";
import type { ReactElement } from "react";
import { ReasonPicture } from "@/widgets/reasons/ReasonPicture";
import type { Solved } from "./solved";
import { ValueTable } from "./ValueTable";

export function Proof({ lesson, solved }: { lesson: Lesson; solved: Solved }): ReactElement {
  return (
    <>
      <p>
        <b>
          The {solved.firstPlayerWins ? "first" : "second"} player wins. {lesson.answer}
        </b>
      </p>
      {lesson.proof.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      {lesson.strip.asksValues && <ValueTable strip={lesson.strip} values={solved.values} />}
      {solved.pictures.map((reason) => (
        <ReasonPicture key={reason.kind} reason={reason} />
      ))}
    </>
  );
}
