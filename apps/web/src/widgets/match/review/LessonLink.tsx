import { lessonOn } from "@lastmove/course/guidance";
import type { Position } from "@lastmove/engine";
import Link from "next/link";
import type { ReactElement } from "react";
import { Aside } from "@/ui/Panel";

export function LessonLink({ start }: { start: Position }): ReactElement | null {
  const lesson = lessonOn(start);
  return lesson === undefined ? null : (
    <Aside>
      {start.parts
        ? "New to sums of games? Find their secret"
        : `New to ${start.game.title}? Find its secret`}{" "}
      step by step in the lesson{" "}
      <Link prefetch={false} href={`/learn/${lesson.slug}`}>
        {lesson.title}
      </Link>
      .
    </Aside>
  );
}
