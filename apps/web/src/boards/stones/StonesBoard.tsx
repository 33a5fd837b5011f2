import { includes, type StonesView } from "@lastmove/engine";
import type { Seat } from "@lastmove/protocol";
import type { ReactElement } from "react";
import { SeatShape } from "@/ui/SeatMark";
import { indices, placed, variables } from "@/ui/variables";
import { Counter } from "../Counter";
import { Target, useControls } from "../controls";
import { type BoardProps, turnsOf } from "../props";
import { layOutStones } from "./layout";
import styles from "./stones.module.css";

const PEBBLES = [
  "M-39 2C-40-19-22-34 1-34S41-21 40 1 23 35-1 34-38 22-39 2Z",
  "M-38-4C-34-24-15-36 6-35S41-16 39 6 17 36-6 34-42 16-38-4Z",
  "M-40 6C-42-14-24-33-2-35S38-24 40-2 27 33 3 34-38 25-40 6Z",
] as const;

export function StonesBoard(props: BoardProps<StonesView>): ReactElement {
  const { view, history } = props;
  const sizesOf = ({ heaps }: StonesView): bigint[] => heaps.map(({ size }) => size);
  const { slots, groupsPerRow, width, height } = layOutStones(
    sizesOf(history[0] ?? view),
    sizesOf(view),
  );
  const last = turnsOf(props).at(-1);

  return (
    <div
      className={styles.heaps}
      data-several={view.heaps.length > 1 || undefined}
      style={variables({ width, height, groups: groupsPerRow })}
    >
      {placed(view.heaps).map(({ item: heap, at }) => {
        const count = slots[at];
        const name = view.heaps.length > 1 ? `Heap ${at + 1}` : "Stones";
        return count === undefined ? (
          <Counter key={at} value={heap.size} name={name} verb="Take" choice={heap} />
        ) : (
          <Heap
            key={at}
            heap={heap}
            number={at}
            slots={count}
            before={last?.before.heaps[at]?.size ?? heap.size}
            takenBy={last?.seat}
          />
        );
      })}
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
}

/** Choosing a stone takes it and all that come after it. */
function Heap({ heap, number, slots, before, takenBy }: HeapProps): ReactElement {
  const controls = useControls();
  const moves = indices(slots).map((slot) => {
    const amount = heap.size - BigInt(slot);
    return includes(heap.amounts, amount) ? heap.move(amount) : undefined;
  });
  const aimedFrom = controls?.aimed === undefined ? -1 : moves.indexOf(controls.aimed);

  function stateOf(slot: number): string {
    if (slot >= heap.size) return "gone";
    if (aimedFrom >= 0 && slot >= aimedFrom) return "going";
    return controls !== undefined && moves[slot] === undefined ? "beyond" : "here";
  }

  return (
    <div className={styles.heap}>
      <span className={styles.size} data-aimed={aimedFrom >= 0 || undefined} aria-hidden="true">
        {aimedFrom >= 0 ? aimedFrom : `${heap.size}`}
      </span>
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
                      <circle className={styles.dent} r="6" />
                    )}
                    <Pebble variety={slot * 7 + number * 5} />
                  </svg>
                  <Target move={moves[slot]} />
                </span>
              ))}
          </div>
        ))}
      </div>
    </div>
  );
}

function Pebble({ variety }: { variety: number }): ReactElement {
  const outline = PEBBLES[variety % PEBBLES.length];
  const turn = `rotate(${((variety * 37) % 70) - 35})`;
  return (
    <g className={styles.pebble} style={variables({ warmth: `${(variety * 13) % 34}%` })}>
      <path d={outline} transform={`translate(1 6) ${turn}`} fill="var(--shade)" />
      <path d={outline} transform={turn} />
      <path
        d={outline}
        transform={`translate(-2 -4) ${turn} scale(.82)`}
        fill="#fff"
        opacity=".1"
      />
      <path d="M-24-10C-20-19-12-23-3-24" className={styles.gleam} />
    </g>
  );
}
