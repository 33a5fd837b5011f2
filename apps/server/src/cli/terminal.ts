import { once } from "node:events";

/** The shell takes the quotes off `rule="n -> n - 1"`, so they are put back. */
export function setupFrom(words: readonly string[]): string {
  return words.map((word) => word.replace(/^([a-z]+)=([^"']*[>→][^"']*)$/is, '$1="$2"')).join(" ");
}

export async function print(text: string): Promise<void> {
  if (!process.stdout.write(`${text}\n`)) await once(process.stdout, "drain");
}
