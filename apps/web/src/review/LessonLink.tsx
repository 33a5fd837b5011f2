import type { Position } from "@lastmove/engine";
import Link from "next/link";
import type { ReactElement } from "react";
import { LESSONS } from "@/learn/course";
import { Aside } from "@/ui/Panel";

/** Points to the lesson on this very setup, or else to the first on its game. */
export function LessonLink({ start }: { start: Position }): ReactElement | null {
  const lesson =
    LESSONS.find(({ setup }) => setup === start.setup) ??
    LESSONS.find(({ setup }) => setup.startsWith(`${start.game.name} `));
  return lesson === undefined ? null : (
    <Aside>
      New to {start.game.title}? Find its secret step by step in the lesson{" "}
      <Link prefetch={false} href={`/learn/${lesson.slug}`}>
        {lesson.title}
      </Link>
      .
    </Aside>
  );
}
