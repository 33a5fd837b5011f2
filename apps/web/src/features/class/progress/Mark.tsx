import type { IdeaProgress } from "@lastmove/protocol";
import type { ReactElement } from "react";
import styles from "./mark.module.css";

export type Level = IdeaProgress["level"];
export type Trend = NonNullable<IdeaProgress["trend"]>;

/** Each has a shape of its own, so that none is told by colour alone. */
const MARKS: Readonly<Record<Level | Trend, { readonly words: string; readonly path: string }>> = {
  secure: { words: "Secure", path: "M2.5 8.5l3.5 3.5 7.5-8" },
  learning: { words: "Learning", path: "M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2v12M6 3v10M4 4v8" },
  "needs-help": { words: "Needs help", path: "M8 2v7.5M8 13.5v.1" },
  "too-little": { words: "Too little to tell", path: "M3 8h.1M8 8h.1M13 8h.1" },
  up: { words: "Improving", path: "M8 13V3M4 7l4-4 4 4" },
  down: { words: "Slipping", path: "M8 3v10M4 9l4 4 4-4" },
};

export const ALL_MARKS: readonly (Level | Trend)[] = [
  "secure",
  "learning",
  "needs-help",
  "too-little",
  "up",
  "down",
];

/** A shape and its words. The grid hides the words from sight where it has no room. */
export function Mark({ of }: { of: Level | Trend }): ReactElement {
  const { words, path } = MARKS[of];
  return (
    <span className={styles.mark} data-mark={of}>
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={path} />
      </svg>
      <span>{words}</span>
    </span>
  );
}
