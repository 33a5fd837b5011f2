import type { ReactElement } from "react";

/** Speaks to a screen reader. A new `turn` makes a new node, so even the same words are said again. */
export function Announcer({ turn, words }: { turn: string | number; words: string }): ReactElement {
  return (
    <div className="visually-hidden" role="log" aria-live="polite">
      <p key={`${turn} ${words}`}>{words}</p>
    </div>
  );
}
