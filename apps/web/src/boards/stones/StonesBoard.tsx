import { includes, type StonesView } from "@lastmove/engine";
import type { Seat } from "@lastmove/protocol";
import { type ReactElement, useContext, useState } from "react";
import { cssVariables } from "@/ui/cssVariables";
import { indexed, indices } from "@/ui/lists";
import { SeatShape } from "@/ui/SeatMark";
import { AspectContext } from "../common/aspect";
import { Counter } from "../common/Counter";
import { ControlsContext, IllegalMoveHotspot, MoveHotspot, useControls } from "../common/controls";
import { type BoardProps, turnsOf } from "../common/props";
import { BothSwitch } from "./BothSwitch";
import { layOutStones } from "./layout";
import { Pebble } from "./Pebble";
import { PickedCounter } from "./PickedCounter";
import { SizeLabel } from "./SizeLabel";
import styles from "./stones.module.css";
import { TakeButton } from "./TakeButton";
import { usePicks } from "./usePicks";

export function StonesBoard(props: BoardProps<StonesView>): ReactElement {
  const { view, history } = props;
  const sizesOf = ({ heaps }: StonesView): bigint[] => heaps.map(({ size }) => size);
  const { slots, groupsPerRow, width, height } = layOutStones(
    sizesOf(history[0] ?? view),
    sizesOf(view),
    useContext(AspectContext),
  );
  const last = turnsOf(props).at(-1);
  const controls = useControls();
  const picks = usePicks(view);
  // Chosen afresh for each move.
  const [bothIn, setBothIn] = useState<StonesView>();
  const both = controls && bothIn === view ? view.both : undefined;
  const heaps = view.heaps.map((heap) => ({ ...heap, ...both }));
  // Where any amount may be taken, as in Nim, labels would only be clutter.
  const showsAmounts = (history[0] ?? view).heaps.some(
    ({ size, amounts }) => size > 0n && (amounts[0]?.low !== 1n || amounts[0].high < size),
  );

  function chooseBoth(isBoth: boolean): void {
    controls?.preview(undefined);
    setBothIn(isBoth ? view : undefined);
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it handles Escape from the buttons inside
    <div
      onKeyDown={(event) => event.key === "Escape" && picks.clear()}
      data-switch={(view.both ?? view.several) && true}
      className={styles.heaps}
      data-several={view.heaps.length > 1 || undefined}
      style={cssVariables({ width, height, groups: groupsPerRow })}
    >
      {indexed(heaps).map(({ item: heap, at }) => {
        const count = slots[at];
        const name = view.heaps.length > 1 ? `Heap ${at + 1}` : "Stones";
        if (count === undefined && view.several)
          return (
            <PickedCounter
              key={at}
              size={heap.size}
              name={name}
              amount={picks.amountIn(at)}
              onEnter={(amount) => picks.enter(at, amount)}
            />
          );
        return (
          <ControlsContext key={at} value={picks.controlsFor(at)}>
            {count === undefined ? (
              <Counter
                key={`${both !== undefined}`}
                value={heap.size}
                name={name}
                verb="Take"
                choice={heap}
              />
            ) : (
              <Heap
                heap={heap}
                number={at}
                slots={count}
                before={last?.before.heaps[at]?.size ?? heap.size}
                takenBy={last?.seat}
                showsAmounts={showsAmounts}
              />
            )}
          </ControlsContext>
        );
      })}
      {view.several && <TakeButton move={picks.move} />}
      {view.both && (
        <BothSwitch
          isBoth={both !== undefined}
          hasBoth={view.both.amounts.length > 0}
          onChange={chooseBoth}
        />
      )}
    </div>
  );
}

interface HeapProps {
  readonly heap: StonesView["heaps"][number];
  readonly number: number;
  readonly slots: number;
  /** The heap's size before the last move. */
  readonly before: bigint;
  readonly takenBy: Seat | undefined;
  /** Whether a stone that can be chosen says how many would go. */
  readonly showsAmounts: boolean;
}

/** Choosing a stone takes it and all that come after it. */
function Heap({ heap, number, slots, before, takenBy, showsAmounts }: HeapProps): ReactElement {
  const controls = useControls();
  const moves = indices(slots).map((slot) => {
    const amount = heap.size - BigInt(slot);
    return includes(heap.amounts, amount) ? heap.move(amount) : undefined;
  });
  const previewedFrom = controls?.previewed === undefined ? -1 : moves.indexOf(controls.previewed);

  function stateOf(slot: number): string {
    if (slot >= heap.size) return "gone";
    if (previewedFrom >= 0 && slot >= previewedFrom) return "going";
    return controls !== undefined && moves[slot] === undefined ? "beyond" : "here";
  }

  return (
    <div className={styles.heap} data-piece>
      <SizeLabel
        size={previewedFrom >= 0 ? previewedFrom : heap.size}
        isPreviewed={previewedFrom >= 0}
      />
      <div className={styles.groups}>
        {indices(Math.ceil(slots / 5)).map((group) => (
          <div key={group} className={styles.group}>
            {indices(Math.min(5, slots - 5 * group))
              .map((place) => 5 * group + place)
              .map((slot) => (
                <span key={slot} className={styles.slot} data-state={stateOf(slot)}>
                  <svg viewBox="-50 -50 100 100" aria-hidden="true">
                    {takenBy !== undefined && slot >= heap.size && slot < before ? (
                      <g className={styles.taken} data-seat={takenBy}>
                        <SeatShape seat={takenBy} radius={17} />
                      </g>
                    ) : (
                      <circle className={styles.emptySlot} r="6" />
                    )}
                    <Pebble variety={slot * 7 + number * 5} />
                    {showsAmounts && controls && moves[slot] && (
                      <text className={styles.amount}>{`−${heap.size - BigInt(slot)}`}</text>
                    )}
                  </svg>
                  <MoveHotspot move={moves[slot]} />
                  {stateOf(slot) !== "gone" && moves[slot] === undefined && (
                    <IllegalMoveHotspot move={heap.move(heap.size - BigInt(slot))} />
                  )}
                </span>
              ))}
          </div>
        ))}
      </div>
    </div>
  );
}
