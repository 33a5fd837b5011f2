import type { NumberChoice, NumbersView } from "@lastmove/engine";
import { type ReactElement, useState } from "react";
import { cssVariables } from "@/ui/cssVariables";
import { indexed } from "@/ui/lists";
import { SeatMark } from "@/ui/SeatMark";
import { Hotspot, MarkBadge, MoveHotspot, useControls } from "../common/controls";
import { type BoardProps, turnsOf } from "../common/props";
import { CoinPile } from "./CoinPile";
import styles from "./numbers.module.css";

const MOST_CHOICES_ACROSS = 5;

/** Numbers as tiles or as piles of coins. The chosen one shows its moves. */
export function NumbersBoard(props: BoardProps<NumbersView>): ReactElement {
  const { family, numbers } = props.view;
  const controls = useControls();
  const [wanted, setWanted] = useState(0);
  const [showsBinary, setShowsBinary] = useState(false);
  const chosen = numbers[wanted]?.choices.length
    ? wanted
    : numbers.findIndex(({ choices }) => choices.length > 0);
  const last = turnsOf(props).at(-1);
  const digits = Math.max(
    ...(props.history[0] ?? props.view).numbers.map(({ value }) => `${value}`.length),
  );

  const across = Math.min(
    numbers.length,
    digits > 12 ? 1 : digits > 4 ? 2 : numbers.length > 8 ? 5 : 4,
  );
  const rows = Math.ceil(numbers.length / across);

  return (
    <div
      data-crowded={rows > 1 || undefined}
      className={styles.table}
      data-family={family}
      style={cssVariables({
        digits,
        across,
      })}
    >
      <div className={styles.numbers}>
        {indexed(numbers).map(({ item: { value, choices }, at }) => {
          const before = last?.before.numbers[at]?.value ?? value;
          const previewed = choices.find(({ move }) => move === controls?.previewed);
          const wins = choices.some(({ move }) => controls?.markOf(move) === "win");
          return (
            <div
              key={at}
              className={styles.number}
              data-piece
              data-chosen={(at === chosen && numbers.length > 1) || undefined}
              data-wiped={value === 0n || undefined}
            >
              {family === "coins" && rows === 1 && (
                <CoinPile count={value} left={previewed?.result ?? value} />
              )}
              <span key={value} className={styles.value} data-previewed={previewed && true}>
                {value === 0n ? "" : `${previewed?.result ?? value}`}
              </span>
              {showsBinary && (
                <span className={styles.binary}>{(previewed?.result ?? value).toString(2)}</span>
              )}
              {last !== undefined && before !== value && (
                <span className={styles.before} aria-hidden="true">
                  <SeatMark seat={last.seat} />
                  <s>{`${before}`}</s>
                </span>
              )}
              {controls && numbers.length > 1 && choices.length > 0 && (
                <Hotspot
                  label={`Number ${at + 1}: ${value}${wins ? " (has a winning move)" : ""}`}
                  pressed={at === chosen}
                  onPress={() => {
                    setWanted(at);
                    controls.preview(undefined);
                  }}
                >
                  <MarkBadge mark={wins ? "win" : undefined} />
                </Hotspot>
              )}
            </div>
          );
        })}
      </div>
      <MoveChoices key={chosen} choices={numbers[chosen]?.choices ?? []} />
      {family === "coins" && controls && (
        <button
          type="button"
          className={styles.binarySwitch}
          aria-pressed={showsBinary}
          onClick={() => setShowsBinary(!showsBinary)}
        >
          Binary
        </button>
      )}
    </div>
  );
}

function MoveChoices({ choices }: { choices: readonly NumberChoice[] }): ReactElement {
  const controls = useControls();
  const digits = Math.max(
    0,
    ...choices.map(({ label, result }) => Math.max(label.length - 1, `${result}`.length)),
  );
  const across = Math.min(choices.length, digits > 5 ? 3 : MOST_CHOICES_ACROSS);
  return (
    <div
      className={styles.choices}
      data-crowded={across < choices.length || undefined}
      style={cssVariables({ digits, across: Math.max(across, 2.6) })}
    >
      {indexed(choices).map(({ item: { label, result, move }, at }) => (
        <span
          key={at}
          className={styles.choice}
          data-previewed={move === controls?.previewed || undefined}
          style={cssVariables({
            offset: across < choices.length ? 0 : at - (choices.length - 1) / 2,
          })}
        >
          <small aria-hidden="true">{label}</small>
          <b aria-hidden="true">{`${result}`}</b>
          <MoveHotspot move={move} />
        </span>
      ))}
    </div>
  );
}
