import { LONGEST_LINE } from "@lastmove/engine";
import type { ReactElement } from "react";
import { Field } from "@/ui/Field";

/** Notepad can save as UTF-16, which it marks at the start. */
async function textOf(file: File): Promise<string> {
  // Just past the limit is enough to be refused.
  const bytes = new Uint8Array(await file.slice(0, 2 * LONGEST_LINE + 4).arrayBuffer());
  const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}

export function OpenFile({ onOpen }: { onOpen(text: string): void }): ReactElement {
  const label = "Or open an exported match";
  return (
    <Field label={label} hint="Its text can also be pasted into the Setup field.">
      <input
        type="file"
        accept=".txt,text/plain"
        aria-label={label}
        onChange={async ({ target: { files } }) => files?.[0] && onOpen(await textOf(files[0]))}
      />
    </Field>
  );
}
