import { counted } from "../../base/words";
import type { SearchReason } from "../reasons";
import { sampled } from "./lists";

function marginWords(margin: bigint): string {
  const end =
    margin === 0n
      ? "level"
      : `${counted(margin < 0n ? -margin : margin, "point")} ${margin < 0n ? "behind" : "ahead"}`;
  return `If both sides play their best, you end ${end}.`;
}

export function searchWords({
  gaveUp,
  parts,
  omitted,
  board,
  goal,
  losingValue = 0,
  misere,
  whole,
}: SearchReason): string {
  if (gaveUp !== undefined) return gaveUp;
  const admission = "No short rule is known to us here: this comes from searching the moves.";
  if (misere)
    return `${admission} When the last move loses, values do not add, so whole positions are searched.`;
  if (whole?.margin !== undefined) return `${admission} ${marginWords(BigInt(whole.margin))}`;
  if (parts.length === 0 || parts.some(({ value }) => value === undefined)) return admission;
  const meaning = "A number's value is the least that none of its moves leads to.";
  const [only] = parts;
  if (board === undefined && only !== undefined && parts.length === 1) {
    const what = goal ? `the distance to ${goal.total}, which is ${only.size},` : only.size;
    return `${admission} ${meaning} The search finds that ${what} has value ${only.value}, and only value ${losingValue} loses.`;
  }
  if (board === undefined) {
    return `${admission} ${meaning} The search finds that ${sampled(
      parts.map(({ size, value }) => `${size} has value ${value}`),
      omitted,
    )}.`;
  }
  if (parts.length === 1) return admission;
  const values = sampled(
    parts.map(({ value }) => value ?? ""),
    omitted,
  );
  return `${admission} The board falls into ${parts.length + omitted} separate regions, which play like Nim heaps of ${values}.`;
}
