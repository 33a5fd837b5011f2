import type { EqualHeapsReason, HalfTurnReason, SymmetryReason } from "../reasons";

export function symmetryWords(reason: SymmetryReason): string {
  return reason.mirror === "heaps" ? equalHeapsWords(reason) : halfTurnWords(reason);
}

function equalHeapsWords({ heaps, pairs, levelling }: EqualHeapsReason): string {
  if (levelling === undefined) {
    const equal = pairs.length === 1 ? "The two heaps are equal" : "The heaps come in equal pairs";
    return `${equal}. Whatever you do to one, your opponent copies in its twin, and so always has a move.`;
  }
  const isTwo = heaps.filter((size) => size !== "0").length === 2;
  const aim = isTwo ? "Make the two heaps equal" : "Leave the heaps in equal pairs";
  return `${aim}, then copy: whatever your opponent does to one heap, do the same to its twin. You always have an answer, so you make the last move.`;
}

function halfTurnWords({ piece, opening }: HalfTurnReason): string {
  if (opening === undefined) {
    return `Give the board a half-turn and its free cells look the same, and no ${piece} can overlap its own image. Wherever you play, your opponent plays the mirror image, which is always free.`;
  }
  const first =
    opening.takes === "centre"
      ? `Put a ${piece} on the centre, the only place that is its own mirror image.`
      : `One ${piece} makes the free cells look the same after a half-turn. Play it.`;
  return `${first} Then answer every move with its mirror image through the centre, which is always free.`;
}
