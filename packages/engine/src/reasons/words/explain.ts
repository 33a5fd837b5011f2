import type { Position } from "../../rules/position";
import type { Outcome } from "../../rules/state";
import type { Reason } from "../reasons";
import { columnCountsWords } from "./column-counts";
import { countingWords } from "./fixed-length";
import { goldenPairsWords, goldenRatioWords, zeckendorfWords } from "./golden";
import { greedyWords } from "./greedy";
import { leadingDigitWords } from "./leading-digit";
import { nimSumWords } from "./nim-sum";
import { periodWords } from "./period";
import { searchWords } from "./search";
import { splittingWords } from "./splitting";
import { stealingWords } from "./stealing";
import { partInWords, sumIntroduction } from "./sum";
import { symmetryWords } from "./symmetry";

export const HEADLINES: Readonly<Record<Outcome | "unknown", string>> = {
  win: "The player to move wins.",
  loss: "The player to move loses.",
  draw: "Best play ends in a draw.",
  unknown: "Who wins is unknown.",
};

/** One reason in plain words, spoken to the player to move. */
export function reasonInWords(reason: Reason): string {
  switch (reason.kind) {
    case "nim-sum":
      return nimSumWords(reason);
    case "column-counts":
      return columnCountsWords(reason);
    case "period":
      return periodWords(reason);
    case "leading-digit":
      return leadingDigitWords(reason);
    case "fixed-length":
      return countingWords(reason);
    case "symmetry":
      return symmetryWords(reason);
    case "greedy":
      return greedyWords(reason);
    case "splitting":
      return splittingWords(reason);
    case "golden-pairs":
      return goldenPairsWords(reason);
    case "golden-ratio":
      return goldenRatioWords(reason);
    case "zeckendorf":
      return zeckendorfWords(reason);
    case "stealing":
      return stealingWords(reason);
    case "sum":
      return [sumIntroduction(reason), ...reason.parts.map(partInWords)].join(" ");
    case "search":
      return searchWords(reason);
  }
}

/** The reasons that prove the verdict. Any after them prove it again, another way. */
export function firstProof(reasons: readonly Reason[]): readonly Reason[] {
  const [first] = reasons;
  const standsAlone = first?.kind === "symmetry" || first?.kind === "fixed-length";
  return standsAlone ? [first] : reasons;
}

interface Findings {
  readonly position: Position;
  readonly outcome: Outcome | "unknown";
  readonly reasons: readonly Reason[];
  readonly move?: string | undefined;
}

export function explain({ position, outcome, reasons, move }: Findings): string {
  const sentences = [HEADLINES[outcome], ...firstProof(reasons).map(reasonInWords)];
  if (outcome === "win" && move !== undefined) {
    // A custom rule's solver may know a move that is too costly for its rules to list.
    const step = position.play(move);
    sentences.push(`To win, ${step.ok ? step.value.words : `play ${move}`}.`);
  }
  return [...sentences, position.caveat].filter(Boolean).join(" ");
}
