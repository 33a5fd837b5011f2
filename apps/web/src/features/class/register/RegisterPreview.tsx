import type { ReactElement } from "react";
import { Checkbox, Field } from "@/ui/Field";
import { indexed } from "@/ui/lists";
import { Aside } from "@/ui/Panel";
import forms from "../common/forms.module.css";
import type { Register, RegisterChoice } from "./readRegister";
import styles from "./register.module.css";

interface Props {
  readonly register: Register;
  onCorrect(change: RegisterChoice): void;
}

/** The names as they will be enrolled, with the means to correct how the table was read. */
export function RegisterPreview({ register, onCorrect }: Props): ReactElement {
  const { table, titles, hasHeading, columns, names, problems } = register;
  const [top = []] = table;
  const toggled = (column: number, isOn: boolean): number[] =>
    isOn ? [...columns, column] : columns.filter((one) => one !== column);

  return (
    <section className={forms.stack} aria-label="What was read">
      {table.length === 0 && problems.length === 0 && (
        <Aside>
          The names will show here for you to check. Only this class sees them, and first names are
          enough.
        </Aside>
      )}
      {top.length > 1 && (
        <Field
          label="Columns that make the name"
          hint="They are joined in the order that you tick."
        >
          <div className={styles.columns} translate="no">
            {indexed(top).map(({ item, at }) => (
              <Checkbox
                key={at}
                label={item || `Column ${at + 1}`}
                checked={columns.includes(at)}
                onChange={(isOn) => onCorrect({ columns: toggled(at, isOn) })}
              />
            ))}
          </div>
        </Field>
      )}
      {table.length > 0 && (
        <Checkbox
          label="The first row is a heading"
          checked={hasHeading}
          onChange={(isHeading) => onCorrect({ hasHeading: isHeading })}
        />
      )}
      {titles.length > 0 && <Aside>{`Left out, as a title: ${titles.join(" / ")}`}</Aside>}
      {problems.map(({ message, isBlocking }) => (
        <p key={message} className={styles.problem} data-blocking={isBlocking || undefined}>
          {message}
        </p>
      ))}
      {names.length > 0 && (
        <ol className={styles.read}>
          {names.map(({ name, row, problem }) => (
            <li key={row}>
              <bdi translate="no">{name}</bdi>
              {problem && (
                <p className={styles.problem} data-blocking={problem.isBlocking || undefined}>
                  {problem.message}
                </p>
              )}
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
