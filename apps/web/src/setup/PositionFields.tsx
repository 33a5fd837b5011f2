import {
  type BarsView,
  FREE,
  type Grid,
  LONGEST_SIDE_ON_BOARD,
  MOST_HEAPS_ON_BOARD,
  readGrid,
  unwrap,
  writeGrid,
} from "@lastmove/engine";
import { type ReactElement, useState } from "react";
import { Button, IconButton } from "@/ui/Button";
import { Field } from "@/ui/Field";
import { Stepper } from "@/ui/Stepper";
import { TextField } from "@/ui/TextField";
import { indices, placed } from "@/ui/variables";
import styles from "./setup.module.css";
import type { Draft } from "./useDraft";

type Change = (position: string) => void;
type Sides = BarsView["pieces"][number];

/** The controls for the position itself, by its board's family. */
export function PositionFields({ draft }: { draft: Draft }): ReactElement | null {
  const { board, game, line } = draft.position;
  const change: Change = (position) => draft.edit({ position });
  if (!board.ok) return null;
  const view = board.value;
  switch (view.family) {
    case "stones":
      return (
        <NumberFields
          noun="Heap"
          numbers={view.heaps.map(({ size }) => size)}
          isFixed={game.heapCount !== undefined}
          onChange={change}
        />
      );
    case "rows":
      return (
        <NumberFields
          noun="Row"
          numbers={view.rows.map(({ size }) => BigInt(size))}
          onChange={change}
        />
      );
    case "bites":
      return (
        <SideFields
          label="Rows and columns"
          sides={view}
          onChange={({ rows, columns }) => change(`${rows}x${columns}`)}
        />
      );
    case "tiles":
    case "coins":
      return (
        <NumberFields
          noun={view.family === "tiles" ? "Number" : "Pile"}
          numbers={view.numbers.map(({ value }) => value)}
          onChange={change}
        />
      );
    case "parts":
      return (
        <TextField
          label="Parts"
          hint="Numbers, or tuples such as (5,2)."
          value={draft.line.position}
          onChange={change}
        />
      );
    case "track":
      return (
        <Field label="Start">
          <Stepper
            label="Start"
            value={view.total}
            least={0n}
            onChange={(total) => change(`${total}`)}
          />
        </Field>
      );
    case "grid":
      return <GridFields drawn={line.position} onChange={change} />;
    case "bars":
      return (
        <>
          {placed(view.pieces).map(({ item, at }) => (
            <SideFields
              key={at}
              label={view.pieces.length > 1 ? `Piece ${at + 1}` : "Rows and columns"}
              sides={item}
              onChange={(sides) =>
                change(
                  view.pieces
                    .with(at, sides)
                    .map(({ rows, columns }) => `${rows}x${columns}`)
                    .join(" "),
                )
              }
            />
          ))}
        </>
      );
    case "cards":
      return (
        <>
          <Field label="Cards from 1 up to">
            <Stepper
              label="Highest card"
              value={view.cards.at(-1)?.value ?? 1n}
              least={1n}
              most={100n}
              onChange={(top) => change(`1-${top}`)}
            />
          </Field>
          <TextField label="Or your own cards" value={draft.line.position} onChange={change} />
        </>
      );
  }
}

function NumberFields({
  noun,
  numbers,
  isFixed = false,
  onChange,
}: {
  noun: string;
  numbers: readonly bigint[];
  isFixed?: boolean;
  onChange: Change;
}): ReactElement {
  const change = (next: readonly bigint[]): void => onChange(next.join(" "));
  return (
    <Field label={numbers.length > 1 ? `${noun}s` : noun}>
      {placed(numbers).map(({ item, at }) => (
        <Stepper
          key={at}
          label={`${noun} ${at + 1}`}
          value={item}
          least={0n}
          onChange={(value) => change(numbers.with(at, value))}
        />
      ))}
      {!isFixed && (
        <span className={styles.more}>
          <Button
            tone="quiet"
            disabled={numbers.length >= MOST_HEAPS_ON_BOARD}
            onClick={() => change([...numbers, (numbers.at(-1) ?? 0n) + 1n])}
          >
            Add a {noun.toLowerCase()}
          </Button>
          {numbers.length > 1 && (
            <IconButton
              icon="close"
              label={`Remove the last ${noun.toLowerCase()}`}
              onClick={() => change(numbers.slice(0, -1))}
            />
          )}
        </span>
      )}
    </Field>
  );
}

interface SideFieldsProps {
  readonly label: string;
  readonly hint?: string;
  readonly sides: Sides;
  onChange(sides: Sides): void;
}

function SideFields({
  label,
  hint,
  sides: { rows, columns },
  onChange,
}: SideFieldsProps): ReactElement {
  const range = { least: 1n, most: BigInt(LONGEST_SIDE_ON_BOARD) };
  return (
    <Field label={label} hint={hint}>
      <Stepper
        label="Rows"
        value={BigInt(rows)}
        {...range}
        onChange={(value) => onChange({ rows: Number(value), columns })}
      />
      <span aria-hidden="true">×</span>
      <Stepper
        label="Columns"
        value={BigInt(columns)}
        {...range}
        onChange={(value) => onChange({ rows, columns: Number(value) })}
      />
    </Field>
  );
}

function GridFields({ drawn, onChange }: { drawn: string; onChange: Change }): ReactElement {
  const grid = unwrap(readGrid(drawn));
  // Each size is cut from the board as it was before resizing, since typing 10 passes through 1.
  const [last, setLast] = useState<{ source: Grid; result: string }>();
  const source = last?.result === drawn ? last.source : grid;
  function resize(sides: Sides): void {
    const result = writeGrid(resized(source, sides));
    setLast({ source, result });
    onChange(result);
  }
  return (
    <SideFields
      label="Rows and columns"
      hint="Choose a cell on the board to make a hole."
      sides={grid}
      onChange={resize}
    />
  );
}

function resized(grid: Grid, { rows, columns }: Sides): Grid {
  const rowOf = (row: number): string =>
    grid.cells.slice(row * grid.columns, (row + 1) * grid.columns);
  return {
    rows,
    columns,
    cells: indices(rows)
      .map((row) => rowOf(row).padEnd(columns, FREE).slice(0, columns))
      .join(""),
  };
}
