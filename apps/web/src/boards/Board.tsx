import type { Position } from "@lastmove/engine";
import { type Seat, seatAt } from "@lastmove/protocol";
import { type ReactElement, type ReactNode, useRef, useState } from "react";
import { Button } from "@/ui/Button";
import { capitalised } from "@/ui/capitalised";
import styles from "./common/board.module.css";
import { type Controls, ControlsContext, MARK_WORDS, type Mark } from "./common/controls";
import { type Boards, FamilyBoard } from "./FamilyBoard";
import { useArrowKeys } from "./useArrowKeys";
import { positionInWords, promptFor } from "./words";

export interface Caption {
  readonly headline: ReactNode;
  /** By default, while the board takes moves, how to make one. */
  readonly detail?: ReactNode;
  readonly action?: ReactNode;
}

interface Props {
  readonly boards: Boards;
  /** The positions before the one that is shown. */
  readonly earlier: readonly Position[];
  readonly position: Position;
  readonly first: Seat;
  readonly caption: Caption;
  /** Without it the board takes no moves. */
  readonly onMove?: ((move: string) => void) | undefined;
  readonly markOf?: ((move: string) => Mark | undefined) | undefined;
}

interface MovePreview {
  readonly position: Position;
  readonly move: string;
  /** True after a first tap on a legal move. An illegal move only shows why it is illegal. */
  readonly awaitsConfirm: boolean;
}

/** A board to play on, with a caption that shows each move before it is made. */
export function Board({
  boards,
  earlier,
  position,
  first,
  caption,
  onMove,
  markOf,
}: Props): ReactElement {
  const frame = useRef<HTMLFieldSetElement>(null);
  const isTouch = useRef(false);
  const [lastPreview, setPreview] = useState<MovePreview>();
  const preview =
    onMove !== undefined && lastPreview?.position === position ? lastPreview : undefined;
  useArrowKeys(frame, position.ending !== undefined);

  function describe(move: string, whole: string = move): string {
    const step = position.play(move);
    const mark = markOf?.(whole);
    return step.ok
      ? capitalised(step.value.words) + (mark ? ` (${MARK_WORDS[mark]})` : "")
      : step.error.message;
  }

  function play(move: string): void {
    setPreview(undefined);
    onMove?.(move);
  }

  /** A caption's button often disappears when pressed. The focus then moves to the board. */
  function restoreFocus(): void {
    requestAnimationFrame(
      () =>
        document.activeElement === document.body && frame.current?.focus({ preventScroll: true }),
    );
  }

  const point = (move: string | undefined, awaitsConfirm: boolean): void =>
    setPreview(
      move === undefined
        ? undefined
        : { position, move, awaitsConfirm: awaitsConfirm && position.play(move).ok },
    );

  const controls: Controls | undefined = onMove && {
    previewed: preview?.move,
    awaitsConfirm: preview?.awaitsConfirm === true,
    preview: (move) => point(move, isTouch.current),
    hover: (move) => preview?.awaitsConfirm || point(move, false),
    press: (move) => (isTouch.current && preview?.move !== move ? point(move, true) : play(move)),
    play,
    describe,
    markOf: (move) => markOf?.(move),
  };

  const detail = preview
    ? describe(preview.move)
    : (caption.detail ?? (onMove && promptFor(position)));
  return (
    <div className={styles.board} data-seat={seatAt(first, earlier.length)}>
      <fieldset
        ref={frame}
        className={styles.frame}
        tabIndex={-1}
        data-position={position.setup}
        aria-label={`Board. ${positionInWords(position)}`}
        onPointerDownCapture={(event) => {
          isTouch.current = event.pointerType !== "mouse";
          // A move that is shown only because it has the focus has not had its first tap.
          const isOnPiece = (event.target as Element).matches("[data-hotspot]");
          if (isTouch.current && isOnPiece && !preview?.awaitsConfirm) setPreview(undefined);
        }}
        onKeyDownCapture={(event) => {
          isTouch.current = false;
          if (event.key === "Escape") setPreview(undefined);
        }}
      >
        <ControlsContext value={controls}>
          <FamilyBoard boards={boards} positions={[...earlier, position]} first={first} />
        </ControlsContext>
      </fieldset>
      <div className={styles.caption} onClickCapture={restoreFocus}>
        <p>
          <strong>{caption.headline}</strong> <span data-previewed={preview && true}>{detail}</span>
        </p>
        {preview?.awaitsConfirm ? (
          <Button tone="primary" onClick={() => play(preview.move)}>
            Confirm
          </Button>
        ) : (
          caption.action
        )}
      </div>
    </div>
  );
}
