import type { ReactElement, ReactNode } from "react";
import styles from "./fields.module.css";

/** Several controls under one label. */
export function Field({
  label,
  hint,
  children,
}: {
  label: string;
  hint?: string | undefined;
  children: ReactNode;
}): ReactElement {
  return (
    <fieldset className={styles.field}>
      <legend>{label}</legend>
      <div className={styles.row}>{children}</div>
      {hint && <small>{hint}</small>}
    </fieldset>
  );
}

interface CheckboxProps {
  readonly label: string;
  readonly checked: boolean;
  onChange(checked: boolean): void;
}

export function Checkbox({ label, checked, onChange }: CheckboxProps): ReactElement {
  return (
    <label className={styles.checkbox}>
      <input
        type="checkbox"
        checked={checked}
        onChange={(event) => onChange(event.target.checked)}
      />
      {label}
    </label>
  );
}
