import type { PartChoice, PartsView } from "@lastmove/engine";

type Part = PartsView["parts"][number];

export interface Card {
  readonly label: string;
  /** Its place in the row, from 0. A card that the last move took has none, and is drawn as a gap. */
  readonly place?: number;
  readonly isChanged?: boolean;
  readonly choices: readonly PartChoice[];
}

export function isGoal({ label }: Pick<PartChoice, "label">): boolean {
  return label === "win" || label === "draw";
}

/** A plain number among rows is one card, which has all its moves. */
function cardsOf({ label, cards, choices }: Part): Card[] {
  if (cards === undefined)
    return [{ label, place: 0, choices: choices.filter((choice) => !isGoal(choice)) }];
  return cards.map((entry, place) => ({
    label: entry,
    place,
    choices: choices.filter(({ ways }) => ways.some((way) => way.includes(place))),
  }));
}

/** The moves that no card makes. Every part may offer the same goal, which is listed once. */
export function movesWithoutCards({ parts }: PartsView): PartChoice[] {
  return parts
    .flatMap(({ cards, choices }) =>
      choices.filter((choice) => (cards ? choice.ways.length === 0 : isGoal(choice))),
    )
    .filter(
      (choice, at, all) =>
        !isGoal(choice) || all.findIndex(({ label }) => label === choice.label) === at,
    );
}

/** The row that a move left, with a gap for each card that it took, and those that it changed marked. */
function withLastMove(before: Part, after: Part): Card[] {
  const [old = [], cards] = [before.cards, cardsOf(after)];
  const touched = before.choices.find(({ label }) => label === after.label)?.ways[0] ?? [];
  const lost = old.length - cards.length;
  // A move that rewrites the whole row does not say which cards went.
  const isKnown = lost === touched.length || (lost < touched.length && touched.length < old.length);
  const taken = lost > 0 && cards.length > 0 && isKnown ? touched.slice(-lost) : [];
  const kept = old.filter((_, place) => !taken.includes(place));
  const row: Card[] = cards.map((card, at) => ({ ...card, isChanged: card.label !== kept[at] }));
  for (const place of taken) row.splice(place, 0, { label: old[place] ?? "", choices: [] });
  return row;
}

/** Each part's cards, showing what the move from `before` did. */
export function rowsOf({ parts }: PartsView, before: PartsView | undefined): Card[][] {
  const moved = before?.parts.findIndex(({ label }, at) => label !== parts[at]?.label) ?? -1;
  const source = before?.parts[moved];
  const pieces = parts.length - (before?.parts.length ?? 0) + 1;
  return parts.map((part, at) => {
    if (source === undefined || at < moved || at >= moved + pieces) return cardsOf(part);
    return pieces === 1
      ? withLastMove(source, part)
      : cardsOf(part).map((card) => ({ ...card, isChanged: true }));
  });
}
