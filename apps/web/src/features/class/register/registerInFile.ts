import { fail, ok, type Result } from "@lastmove/engine";
import { LONGEST_REGISTER, readRegister } from "./readRegister";

/** A character takes at most four bytes. A longer file is refused anyway, so reading stops just past that. */
const MOST_BYTES = 4 * (LONGEST_REGISTER + 2);

async function textOf(file: Blob): Promise<string> {
  const { decodeText } = await import("@lastmove/text");
  return decodeText(new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer()));
}

/** The file's text, if it holds anything that a teacher could check and mend. */
export async function registerInFile(file: Blob): Promise<Result<string, "unreadable">> {
  const text = await textOf(file).catch(() => undefined);
  if (text === undefined)
    return fail(
      "unreadable",
      "The file could not be opened. Check your connection, and choose it again.",
    );
  const { table, problems } = readRegister(text);
  return table.length > 0
    ? ok(text)
    : fail("unreadable", problems[0]?.message ?? "This file is empty, or has no names in it.");
}
