import type { Strip } from "@lastmove/course/lesson";
import { counted } from "@lastmove/engine";
import { type ReactElement, useState } from "react";
import { Button } from "@/ui/Button";
import { indexed } from "@/ui/lists";
import styles from "./learn.module.css";

export function MarkingStrip({
  strip,
  losing,
}: {
  strip: Strip;
  losing: readonly boolean[];
}): ReactElement {
  const [marks, setMarks] = useState(() => losing.map(() => false));
  const [isChecked, setChecked] = useState(false);
  const wrong = strip.cells.filter((_, at) => marks[at] !== losing[at]);

  // Only the number of errors and one of them, so that checking an empty strip does not fill it in.
  const verdict =
    wrong.length === 0
      ? "All correct. Do you see a pattern?"
      : `Not yet: ${counted(wrong.length, "cell")} to change. Look again at ${wrong[0]?.label}.`;
  return (
    <>
      <p>{strip.question} Suppose that the other player never slips.</p>
      <div className={styles.strip}>
        {indexed(strip.cells).map(({ item, at }) => (
          <button
            key={at}
            type="button"
            aria-pressed={marks[at]}
            data-wrong={(isChecked && item === wrong[0]) || undefined}
            onClick={() => {
              setMarks(marks.with(at, !marks[at]));
              setChecked(false);
            }}
          >
            {item.label}
          </button>
        ))}
      </div>
      <Button onClick={() => setChecked(true)}>Check my marks</Button>
      <p role="status" className={styles.feedback} data-right={wrong.length === 0 || undefined}>
        {isChecked && verdict}
      </p>
    </>
  );
}
