import type { Lesson } from "@lastmove/course/lesson";
import type { Metadata } from "next";
import type { ReactElement } from "react";
import { Proof } from "@/features/learn/Proof";
import { Sheet } from "@/features/learn/Sheet";
import { solveLesson } from "@/features/learn/solved";

export const metadata: Metadata = { title: "Solutions" };

function solution(lesson: Lesson): ReactElement {
  return (
    <>
      <Proof lesson={lesson} solved={solveLesson(lesson)} />
      {lesson.flaws?.map(({ refutation }) => (
        <p key={refutation}>
          <b>The flaw:</b> {refutation}
        </p>
      ))}
    </>
  );
}

export default function Page(): ReactElement {
  return (
    <Sheet
      title="Solutions"
      lead="For the teacher, or for afterwards."
      other={{ href: "/learn/worksheet", label: "Worksheet" }}
      each={solution}
    />
  );
}
