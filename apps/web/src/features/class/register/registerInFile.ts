import { fail, ok, type Result } from "@lastmove/engine";
import { LONGEST_REGISTER, readRegister } from "./readRegister";

/** Enough to know a workbook or a photograph, the whole of which would take seconds to decode. */
const OPENING_BYTES = 512;
/** A character takes at most four bytes. A longer file is refused anyway, so reading stops just past that. */
const MOST_BYTES = 4 * (LONGEST_REGISTER + 2);

type Opened = Result<string, "unreadable">;

async function decode(part: Blob): Promise<Opened> {
  const { decodeText } = await import("@lastmove/text");
  const text = decodeText(new Uint8Array(await part.arrayBuffer()));
  const { table, problems } = readRegister(text);
  return table.length === 0 && problems[0] ? fail("unreadable", problems[0].message) : ok(text);
}

/** The file's text, if it holds anything that a teacher could check and mend. */
export async function registerInFile(file: Blob): Promise<Opened> {
  try {
    const opening = await decode(file.slice(0, OPENING_BYTES));
    const whole = opening.ok ? await decode(file.slice(0, MOST_BYTES)) : opening;
    return whole.ok && whole.value.trim() === ""
      ? fail("unreadable", "This file is empty.")
      : whole;
  } catch {
    return fail(
      "unreadable",
      "The file could not be opened. Check your connection, and choose it again.",
    );
  }
}
