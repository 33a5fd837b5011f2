/** On a phone, seven cards in a line are each 44 px wide, and thirteen are 24 px. */
const ROOMY_COLUMNS = 7;
const MOST_COLUMNS = 13;
/** The characters that fit across a card of the usual shape. */
const USUAL_BREADTH = 4;

/** How many characters of a label go on one line of its card. A nested row wraps sooner than a number. */
export function breadthOf(label: string): number {
  const oneLine = label.startsWith("(") ? 5 : 13;
  return Math.max(2, Math.min(label.length, Math.max(oneLine, Math.sqrt(2.5 * label.length))));
}

/** How rows of these lengths wrap in a box of this aspect. A row stays on one line while it can be touched there. */
export function wrapRows(
  lengths: readonly number[],
  breadth: number,
  aspect: number,
): { columns: number; lines: number } {
  const stretch = Math.max(1, breadth / USUAL_BREADTH);
  const count = lengths.reduce((sum, length) => sum + length, 0);
  const filling = Math.sqrt((count * aspect) / stretch);
  const most = Math.min(MOST_COLUMNS, Math.ceil(Math.max(ROOMY_COLUMNS / stretch, filling)));
  const longest = Math.max(1, ...lengths);
  const columns = Math.ceil(longest / Math.ceil(longest / most));
  const lines = lengths.reduce((sum, length) => sum + (Math.ceil(length / columns) || 1), 0);
  return { columns, lines };
}
