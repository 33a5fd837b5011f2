import type { Step } from "@lastmove/engine";
import { type Seat, seatAt } from "@lastmove/protocol";
import { type ReactElement, type ReactNode, useEffect, useRef } from "react";
import { IconButton } from "@/ui/Button";
import { capitalised } from "@/ui/capitalised";
import { indexed } from "@/ui/lists";
import { SeatMark } from "@/ui/SeatMark";
import styles from "./moves.module.css";

interface Props {
  readonly steps: readonly Step[];
  readonly first: Seat;
  /** How many of the moves the board shows. */
  readonly ply: number;
  readonly compact?: boolean;
  readonly ignoresKeys?: boolean;
  onGo(ply: number): void;
  noteFor?(index: number): ReactNode;
}

const KEY_STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

/** The moves so far, which can be stepped through by button or by the left and right arrows. */
export function MoveList({
  steps,
  first,
  ply,
  compact,
  ignoresKeys,
  onGo,
  noteFor,
}: Props): ReactElement {
  const list = useRef<HTMLOListElement>(null);

  useEffect(() => {
    if (ignoresKeys) return;
    const onKey = (event: KeyboardEvent): void => {
      const next = ply + (KEY_STEPS[event.key] ?? 0);
      const isTyping =
        event.target instanceof Element && event.target.matches("input, textarea, select");
      const isTaken = event.defaultPrevented || event.altKey || event.metaKey || isTyping;
      if (!isTaken && next !== ply && next >= 0 && next <= steps.length) onGo(next);
    };
    window.addEventListener("keydown", onKey);
    return () => window.removeEventListener("keydown", onKey);
  });

  useEffect(() => {
    const box = list.current;
    if (box === null) return;
    // Not scrollIntoView, which would drag the page away from the board.
    const centre = (): void => {
      const row = box.children[ply - 1];
      box.scrollTop =
        row instanceof HTMLElement ? row.offsetTop - (box.clientHeight - row.offsetHeight) / 2 : 0;
    };
    centre();
    // The list shrinks when the review comes.
    const resizes = new ResizeObserver(centre);
    resizes.observe(box);
    return () => resizes.disconnect();
  }, [ply]);

  return (
    <section className={styles.moves} data-compact={compact || undefined} aria-label="Moves">
      {steps.length === 0 && <p className={styles.empty}>No moves yet.</p>}
      <ol ref={list} hidden={steps.length === 0}>
        {indexed(steps).map(({ item: { words, move }, at }) => (
          <li key={at}>
            <button
              type="button"
              title={move}
              aria-current={at + 1 === ply && "step"}
              tabIndex={at + 1 === Math.max(ply, 1) ? 0 : -1}
              onClick={() => onGo(at + 1)}
            >
              <span className={styles.number}>{at + 1}</span>
              <SeatMark seat={seatAt(first, at)} />
              <span className={styles.words}>{capitalised(words)}</span>
              {noteFor?.(at)}
            </button>
          </li>
        ))}
      </ol>
      <div className={styles.stepping}>
        <IconButton
          icon="start"
          label="First position"
          disabled={ply === 0}
          onClick={() => onGo(0)}
        />
        <IconButton
          icon="back"
          label="Previous move"
          disabled={ply === 0}
          onClick={() => onGo(ply - 1)}
        />
        <IconButton
          icon="forward"
          label="Next move"
          disabled={ply === steps.length}
          onClick={() => onGo(ply + 1)}
        />
        <IconButton
          icon="end"
          label="Last position"
          disabled={ply === steps.length}
          onClick={() => onGo(steps.length)}
        />
      </div>
    </section>
  );
}
