import { counted, fail } from "@lastmove/engine";
import type { Ack } from "@lastmove/protocol";
import { type ReactElement, useId, useMemo, useState } from "react";
import { send } from "@/data/connection/socket";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import fields from "@/ui/fields.module.css";
import { Notice } from "@/ui/Notice";
import { useTask } from "@/ui/useTask";
import forms from "../common/forms.module.css";
import type { Enrolled } from "./EnrolledNews";
import { OpenRegister } from "./OpenRegister";
import { RegisterPreview } from "./RegisterPreview";
import { type Register, type RegisterChoice, readRegister } from "./readRegister";
import styles from "./register.module.css";

interface Props {
  readonly id: string;
  readonly text: string;
  refresh(): Promise<unknown>;
  onChange(text: string): void;
  onEnrolled(pupils: Enrolled): void;
  onClose(): void;
}

function obstacleIn({ problems, names }: Register): string {
  const wrong = names.find(({ problem }) => problem?.isBlocking);
  return (
    problems.find(({ isBlocking }) => isBlocking)?.message ??
    (wrong ? `${wrong.name}: ${wrong.problem?.message}` : "First paste the names, or open a file.")
  );
}

export function EnrolDialog(props: Props): ReactElement {
  const { id, text, refresh, onChange, onEnrolled, onClose } = props;
  const field = useId();
  /** The teacher's corrections outlast the mending of a name, but not a table of another width. */
  const [corrected, setCorrected] = useState<{ width: number; choice: RegisterChoice }>();
  const asFound = useMemo(() => readRegister(text), [text]);
  const width = asFound.table[0]?.length ?? 0;
  const choice = corrected?.width === width ? corrected.choice : undefined;
  const register = choice ? readRegister(text, choice) : asFound;
  const names = register.names.map(({ name }) => name);
  const task = useTask(...names);

  async function enrol(): Promise<Ack<object>> {
    if (!register.canEnrol) return fail("invalid", obstacleIn(register));
    const ack = await send("class:enrol", { id, names }).finally(refresh);
    if (ack.ok) onEnrolled(ack.pupils);
    return ack;
  }

  function replaceText(next: string): void {
    setCorrected(undefined);
    onChange(next);
  }

  return (
    <Dialog title="Add pupils" wide onClose={onClose} onSubmit={() => task.run(enrol)}>
      <div className={styles.halves}>
        <div className={forms.stack}>
          <div className={fields.field}>
            <label htmlFor={field}>Names</label>
            <textarea
              id={field}
              className={styles.names}
              placeholder="One on each line, or pasted from a spreadsheet"
              autoComplete="off"
              spellCheck={false}
              wrap="off"
              value={text}
              onChange={({ target }) => onChange(target.value)}
              onPaste={() => setCorrected(undefined)}
            />
          </div>
          <OpenRegister onOpen={replaceText} />
        </div>
        <RegisterPreview
          register={register}
          onCorrect={(change) => setCorrected({ width, choice: { ...choice, ...change } })}
        />
      </div>
      <div className={forms.submit}>
        <Notice>{task.error}</Notice>
        <Button type="submit" tone="primary" busy={task.busy}>
          {names.length === 0 ? "Add them" : `Add ${counted(names.length, "pupil")}`}
        </Button>
      </div>
    </Dialog>
  );
}
