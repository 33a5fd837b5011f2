import type { PartsView } from "@lastmove/engine";
import { type ReactElement, useState } from "react";
import { capitalised } from "@/ui/capitalised";
import { indexed } from "@/ui/lists";
import { Hotspot, MarkBadge, MoveHotspot, useControls } from "../common/controls";
import { type BoardProps, turnsOf } from "../common/props";
import { isGoal } from "./cards";
import styles from "./parts.module.css";

const MOST_IN_VIEW = 12;

/** Each part as a tile, and below them all that the chosen one can become. */
export function PartTiles(props: BoardProps<PartsView>): ReactElement {
  const { parts } = props.view;
  const controls = useControls();
  const [wanted, setWanted] = useState(0);
  const chosen = parts[wanted]?.choices.length
    ? wanted
    : parts.findIndex(({ choices }) => choices.length > 0);
  const count = parts[chosen]?.choices.length ?? 0;
  const last = turnsOf(props).at(-1);
  const changed =
    last === undefined
      ? -1
      : parts.findIndex(({ label }, at) => label !== last.before.parts[at]?.label);

  return (
    <div className={styles.table}>
      <div className={styles.parts}>
        {indexed(parts).map(({ item: { label, choices }, at }) => (
          <span
            key={at}
            data-piece
            data-chosen={at === chosen || undefined}
            data-spent={choices.length === 0 || undefined}
            data-changed={at === changed || undefined}
            data-seat={at === changed ? last?.seat : undefined}
          >
            <b key={label} aria-hidden="true">
              {label}
            </b>
            {controls && parts.length > 1 && choices.length > 0 && (
              <Hotspot
                label={`Number ${at + 1}: ${label}`}
                pressed={at === chosen}
                onPress={() => {
                  setWanted(at);
                  controls.preview(undefined);
                }}
              >
                <MarkBadge
                  mark={
                    choices.some(({ move }) => controls.markOf(move) === "win") ? "win" : undefined
                  }
                />
              </Hotspot>
            )}
          </span>
        ))}
      </div>
      <p aria-hidden="true">
        {count > 0 &&
          `can become${count > MOST_IN_VIEW ? ` one of ${count}; scroll for more` : ""}`}
      </p>
      <div className={styles.choices}>
        {parts[chosen]?.choices.map(({ label, move, words, score }) => (
          <span key={move} data-previewed={move === controls?.previewed || undefined}>
            <b aria-hidden="true">{isGoal({ label }) ? capitalised(words) : label}</b>
            {score !== 0n && <small aria-hidden="true">{`scores ${score}`}</small>}
            <MoveHotspot move={move} />
          </span>
        ))}
      </div>
    </div>
  );
}
