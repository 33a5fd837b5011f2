import { GAMES, type Game } from "@lastmove/engine";
import { type ReactElement, useId } from "react";
import styles from "./fields.module.css";

interface Props {
  readonly game: Game | undefined;
  /** The label of the choice of no game in particular, if there is one. */
  readonly any?: string;
  onChange(game: Game | undefined): void;
}

export function GameSelect({ game, any, onChange }: Props): ReactElement {
  const id = useId();
  return (
    <div className={styles.field}>
      <label htmlFor={id}>Game</label>
      <select
        id={id}
        className={styles.text}
        value={game?.name ?? ""}
        onChange={(event) => onChange(GAMES.find(({ name }) => name === event.target.value))}
      >
        {any && <option value="">{any}</option>}
        {GAMES.map(({ name, title }) => (
          <option key={name} value={name}>
            {title}
          </option>
        ))}
      </select>
    </div>
  );
}
