import { isUtf8 } from "node:buffer";
import { LONGEST_LINE } from "@lastmove/engine";

const BEYOND_ASCII = /[\x80-\xff]/;

/**
 * The lines of a stream, as they arrive. It may be UTF-8, UTF-16 or Windows-1252, with any line ends.
 * A line past the limit is cut just beyond it, so that it is refused without being held whole.
 */
export async function* linesOf(input: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let decoding: Decoding | undefined;
  let unfinished = "";
  let endedWithReturn = false;
  for await (const chunk of input) {
    decoding ??= decodingFor(chunk);
    const text = decoding.chunk(chunk);
    const pieces = text
      .slice(endedWithReturn && text.startsWith("\n") ? 1 : 0)
      .split(/\r\n|[\r\n]/);
    endedWithReturn = text.endsWith("\r");
    for (const [index, piece] of pieces.entries()) {
      if (index > 0) {
        yield decoding.line(unfinished);
        unfinished = "";
      }
      if (unfinished.length <= 4 * LONGEST_LINE) unfinished += piece;
    }
  }
  if (decoding !== undefined && unfinished !== "") yield decoding.line(unfinished);
}

interface Decoding {
  chunk(bytes: Buffer): string;
  line(text: string): string;
}

function decodingFor([first, second]: Buffer): Decoding {
  const isLittleEndian = (first === 0xff && second === 0xfe) || second === 0;
  const isBigEndian = (first === 0xfe && second === 0xff) || first === 0;
  if (isLittleEndian || isBigEndian) {
    const decoder = new TextDecoder(isLittleEndian ? "utf-16le" : "utf-16be");
    return { chunk: (bytes) => decoder.decode(bytes, { stream: true }), line: (text) => text };
  }
  // Bytes are carried one to a character until a whole line shows which encoding it is in.
  const windows = new TextDecoder("windows-1252");
  return {
    chunk: (bytes) => bytes.toString("latin1"),
    line(text) {
      if (!BEYOND_ASCII.test(text)) return text;
      const bytes = Buffer.from(text, "latin1");
      // Without `stream`, some Node releases decode Windows-1252 as Latin-1.
      return isUtf8(bytes) ? bytes.toString() : windows.decode(bytes, { stream: true });
    },
  };
}
