/** A longer row wraps, so that its stones stay large enough to touch. */
const LONGEST_UNWRAPPED = 13;

/** In stones' widths. */
const LABEL_WIDTH = 1.2;
const PADDING = 0.45;
const GAP = 0.3;

/** The height of the rows when they flow like words, in lines with room for `across` stones. */
function heightAt(sizes: readonly number[], across: number): number {
  let height = 0;
  let room = 0;
  for (const size of sizes) {
    if (size + LABEL_WIDTH > room) {
      height += Math.max(1, Math.ceil(size / across)) + PADDING + GAP;
      room = across + LABEL_WIDTH;
    }
    room -= size + LABEL_WIDTH + GAP;
  }
  return height;
}

/** The narrowest layout that is no taller than wide, which gives the largest stones. */
export function layOutRows(sizes: readonly number[]): { width: number; height: number } {
  let across = Math.min(LONGEST_UNWRAPPED, Math.max(1, ...sizes));
  while (heightAt(sizes, across) > across + LABEL_WIDTH) across++;
  return { width: across + LABEL_WIDTH, height: Math.max(1, heightAt(sizes, across)) };
}
