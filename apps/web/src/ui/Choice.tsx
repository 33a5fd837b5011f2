import { type ReactElement, useId } from "react";
import { Field } from "./Field";
import styles from "./fields.module.css";

export interface Alternative<Value> {
  readonly value: Value;
  readonly label: string;
  /** Shown while it is chosen. */
  readonly hint?: string;
}

interface Props<Value> {
  readonly label: string;
  readonly alternatives: readonly Alternative<Value>[];
  readonly value: Value;
  onChange(value: Value): void;
}

/** Radio buttons, drawn as one segmented control. */
export function Choice<Value>({
  label,
  alternatives,
  value,
  onChange,
}: Props<Value>): ReactElement {
  const name = useId();
  return (
    <Field label={label} hint={alternatives.find((one) => one.value === value)?.hint}>
      <div className={styles.segments}>
        {alternatives.map((one) => (
          <label key={one.label}>
            <input
              type="radio"
              name={name}
              checked={one.value === value}
              onChange={() => onChange(one.value)}
            />
            {one.label}
          </label>
        ))}
      </div>
    </Field>
  );
}
