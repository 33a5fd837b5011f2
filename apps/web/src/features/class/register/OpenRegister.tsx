import { type ReactElement, useState } from "react";
import { Field } from "@/ui/Field";
import { Notice } from "@/ui/Notice";
import styles from "./register.module.css";
import { registerInFile } from "./registerInFile";

const LABEL = "Or open a file";

export function OpenRegister({ onOpen }: { onOpen(text: string): void }): ReactElement {
  const [problem, setProblem] = useState<string>();

  async function open(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (file === undefined) return;
    const read = await registerInFile(file);
    // Otherwise choosing the same file again, once it is mended, would fire no event.
    input.value = "";
    setProblem(read.ok ? undefined : `${file.name}: ${read.error.message}`);
    if (read.ok) onOpen(read.value);
  }

  return (
    <>
      <Field label={LABEL} hint="A CSV or text file. Only the names leave this device.">
        <input
          type="file"
          className={styles.file}
          aria-label={LABEL}
          onChange={({ target }) => open(target)}
        />
      </Field>
      <Notice>{problem}</Notice>
    </>
  );
}
