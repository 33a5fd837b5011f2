import type { Strip } from "@lastmove/course/lesson";
import { leftByMoves } from "@lastmove/course/numbers";
import { listed, plain } from "@lastmove/engine";
import { type ReactElement, useState } from "react";
import { Button } from "@/ui/Button";
import { indexed } from "@/ui/lists";
import styles from "./learn.module.css";
import table from "./values.module.css";

interface Props {
  readonly strip: Strip;
  readonly values: readonly string[];
}

/** A box holds one digit, so a new one replaces the old, on whichever side of it the cursor was. */
function justTyped({ value, selectionStart }: HTMLInputElement): string {
  return value.charAt((selectionStart ?? value.length) - 1).trim();
}

/** Each value rests on those before it, so a check speaks only of the first that is wrong or missing. */
export function ValueStrip({ strip, values }: Props): ReactElement {
  const [written, setWritten] = useState(() => values.map(() => ""));
  const [isChecked, setChecked] = useState(false);
  const firstWrong = values.findIndex((value, at) => plain(written[at] ?? "") !== value);

  function verdict(): string {
    const cell = strip.cells[firstWrong];
    if (cell === undefined) return "All correct. Do you see a pattern?";
    const left = leftByMoves(cell.setup);
    const lead =
      written[firstWrong] !== ""
        ? "Look again at"
        : firstWrong === 0
          ? "Start with"
          : "Right so far. Next is";
    const help =
      left.length === 0
        ? "It has no move."
        : `It can move to ${listed(left, "or")}. Which is the smallest value that is missing there?`;
    return `${lead} ${cell.label}. ${help}`;
  }

  return (
    <form
      className={styles.part}
      onSubmit={(event) => {
        event.preventDefault();
        setChecked(true);
      }}
    >
      <p>{strip.question}</p>
      <div className={table.values}>
        {indexed(strip.cells).map(({ item: { label }, at }) => (
          <label key={at}>
            <span>{label}</span>
            <input
              aria-label={`Value of ${label}`}
              aria-invalid={isChecked && at === firstWrong && written[at] !== ""}
              inputMode="numeric"
              autoComplete="off"
              value={written[at]}
              onChange={({ target }) => {
                setWritten(written.with(at, justTyped(target)));
                setChecked(false);
              }}
            />
          </label>
        ))}
      </div>
      <Button type="submit">Check my values</Button>
      <p role="status" className={styles.feedback} data-right={!written[firstWrong] || undefined}>
        {isChecked && verdict()}
      </p>
    </form>
  );
}
