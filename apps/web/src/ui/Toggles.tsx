import type { ReactElement } from "react";
import type { Alternative } from "./Choice";
import styles from "./fields.module.css";

interface Props<Value> {
  readonly label: string;
  readonly options: readonly Alternative<Value>[];
  readonly chosen: readonly Value[];
  onChange(chosen: Value[]): void;
}

/** Checkboxes, drawn as a row of switches. */
export function Toggles<Value>({ label, options, chosen, onChange }: Props<Value>): ReactElement {
  const toggled = (value: Value): Value[] =>
    options.map((option) => option.value).filter((one) => chosen.includes(one) !== (one === value));
  return (
    <fieldset className={styles.segments} data-apart aria-label={label}>
      {options.map(({ value, label: name }) => (
        <label key={name}>
          <input
            type="checkbox"
            checked={chosen.includes(value)}
            onChange={() => onChange(toggled(value))}
          />
          {name}
        </label>
      ))}
    </fieldset>
  );
}
