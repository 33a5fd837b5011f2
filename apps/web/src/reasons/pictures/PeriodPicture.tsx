import { max } from "@lastmove/engine";
import type { PeriodReason } from "@lastmove/engine/reasons";
import type { ReactElement } from "react";
import { indices, variables } from "@/ui/variables";
import { Figure } from "./Figure";
import styles from "./pictures.module.css";

const WIDEST_ROW = 16;
const MOST_ROWS = 6;

export function PeriodPicture({
  period,
  preperiod,
  values,
  heaps,
  losingValue,
  goal,
}: PeriodReason): ReactElement {
  const cycle = BigInt(period);
  const linesUp = cycle <= WIDEST_ROW && preperiod + Number(cycle) <= values.length;
  const width = linesUp ? cycle : 10n;
  const sizes = heaps.map(({ size }) => BigInt(size));
  const valueAt = (size: bigint): number | undefined =>
    values[
      Number(
        size < values.length || !linesUp
          ? size
          : BigInt(preperiod) + ((size - BigInt(preperiod)) % cycle),
      )
    ];

  // The first rows, then the last two before the largest heap, so that the pattern leads the eye there.
  const lastRow = sizes.reduce(max) / width;
  const early = indices(MOST_ROWS)
    .map(BigInt)
    .filter((row) => row * width < values.length || linesUp);
  const rows =
    !linesUp || lastRow < MOST_ROWS
      ? early.filter((row) => row <= lastRow || row < 3n)
      : [...early.slice(0, 3), -1n, lastRow - 1n, lastRow];
  const showsValues = heaps.length > 1;
  const inOrder = <Item,>(items: Item[]): Item[] => (goal ? items.toReversed() : items);

  function cell(size: bigint): ReactElement {
    const number = goal ? BigInt(goal.total) - size : size;
    const value = valueAt(size);
    const label = `${number}`;
    return number < 0n || value === undefined ? (
      <span key={size} data-blank />
    ) : (
      <span
        key={size}
        data-losing={value === (showsValues ? 0 : losingValue) || undefined}
        data-here={sizes.includes(size) || undefined}
      >
        {label.length > 4 ? `…${label.slice(-2)}` : label}
        {showsValues && <b>{value}</b>}
      </span>
    );
  }

  const dark = showsValues
    ? "Each heap stands over its value"
    : `Dark ${goal ? "totals" : "heaps"} lose for whoever must move`;
  return (
    <Figure
      caption={`${dark}${linesUp ? `; in rows of ${period} they line up` : ""}. The ring is where you are.`}
    >
      <div className={styles.strip} style={variables({ columns: Number(width) })}>
        {inOrder(rows).map((row) =>
          row < 0n ? (
            <p key={row}>⋮</p>
          ) : (
            inOrder(indices(Number(width))).map((column) => cell(row * width + BigInt(column)))
          ),
        )}
      </div>
    </Figure>
  );
}
