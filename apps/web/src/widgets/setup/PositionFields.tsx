import { LONGEST_SIDE_ON_BOARD, MOST_HEAPS_ON_BOARD, readGrid } from "@lastmove/engine";
import type { ReactElement } from "react";
import { Button, IconButton } from "@/ui/Button";
import { Field } from "@/ui/Field";
import { indexed } from "@/ui/lists";
import { Stepper } from "@/ui/Stepper";
import { TextField } from "@/ui/TextField";
import { GridFields, SideFields } from "./SideFields";
import styles from "./setup.module.css";
import type { Draft } from "./useDraft";

type Change = (position: string) => void;

const NOUNS = { stones: "Heap", rows: "Row", tiles: "Number", coins: "Pile" } as const;

/**
 * The controls for the position itself, by its game's family. They show the draft's own text and not its
 * board, which is missing while a number is too large and out of date while an option is wrong.
 */
export function PositionFields({ draft }: { draft: Draft }): ReactElement | null {
  const { family, heapCount } = draft.position.game;
  const text = draft.line.position;
  const change: Change = (position) => draft.edit({ position });
  const parts = text.split(" ", MOST_HEAPS_ON_BOARD + 1);
  const isListable = parts.length <= MOST_HEAPS_ON_BOARD;
  const numbers = parts.filter((part) => /^\d+$/.test(part)).map(BigInt);
  switch (family) {
    case "stones":
    case "rows":
    case "tiles":
    case "coins":
      return isListable ? (
        <NumberFields
          noun={NOUNS[family]}
          numbers={numbers}
          isFixed={heapCount !== undefined}
          onChange={change}
        />
      ) : null;
    case "sum":
      return null;
    case "parts":
      return (
        <TextField
          label="Parts"
          hint="Numbers, or rows such as (5,2) and (10,80,90,30)."
          value={text}
          onChange={(position) => {
            // New parts start a game again that a goal had ended.
            const { after: _, ...options } = draft.line.options;
            draft.edit({ position, options });
          }}
        />
      );
    case "track":
      return (
        <Field label="Start">
          <Stepper
            label="Start"
            value={numbers[0] ?? 0n}
            least={0n}
            onChange={(total) => change(`${total}`)}
          />
        </Field>
      );
    case "grid":
    case "bites": {
      const grid = readGrid(text);
      if (!grid.ok || Math.max(grid.value.rows, grid.value.columns) > LONGEST_SIDE_ON_BOARD)
        return null;
      return family === "grid" ? (
        <GridFields grid={grid.value} onChange={change} />
      ) : (
        <SideFields
          label="Rows and columns"
          sides={grid.value}
          onChange={({ rows, columns }) => change(`${rows}x${columns}`)}
        />
      );
    }
    case "bars":
      return isListable ? <PieceFields pieces={parts} onChange={change} /> : null;
    case "cards":
      return (
        <>
          <Field label="Cards from 1 up to">
            <Stepper
              label="Highest card"
              value={BigInt(text.match(/\d+/g)?.at(-1) ?? 1)}
              least={1n}
              most={100n}
              onChange={(top) => change(`1-${top}`)}
            />
          </Field>
          <TextField label="Or your own cards" value={text} onChange={change} />
        </>
      );
  }
}

/** Each piece is written as rows by columns, as in 4x6. */
function PieceFields({
  pieces,
  onChange,
}: {
  pieces: readonly string[];
  onChange: Change;
}): ReactElement {
  return (
    <>
      {indexed(pieces).map(({ item, at }) => {
        const [rows = 1, columns = 1] = item.split("x").map(Number);
        return (
          <SideFields
            key={at}
            label={pieces.length > 1 ? `Piece ${at + 1}` : "Rows and columns"}
            sides={{ rows, columns }}
            onChange={(sides) =>
              onChange(pieces.with(at, `${sides.rows}x${sides.columns}`).join(" "))
            }
          />
        );
      })}
    </>
  );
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
      {indexed(numbers).map(({ item, at }) => (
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
