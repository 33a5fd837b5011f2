import type { LabResult } from "@/data/solver/experiment";

/** By an entry of a table of outcomes, in which −1 is a draw. */
const OUTCOMES = ["loss", "win", "draw"];

function entryText(of: LabResult["of"], entry: number): string {
  return of === "values" ? `${entry}` : (OUTCOMES.at(entry) ?? "");
}

/** A value, or W, L or D. */
export function cellText(of: LabResult["of"], entry: number): string {
  return of === "values" ? `${entry}` : entryText(of, entry).charAt(0).toUpperCase();
}

export function asCsv(result: LabResult): string {
  const { of } = result;
  const rows =
    "values" in result
      ? Array.from(result.values, (entry, size) => `${size},${entryText(of, entry)}`)
      : result.grid.flatMap((row, a) => row.map((entry, b) => `${a},${b},${entryText(of, entry)}`));
  const heading = `${"values" in result ? "n" : "a,b"},${of === "values" ? "value" : "outcome"}`;
  return `${heading}\n${rows.join("\n")}\n`;
}

export function asArray(result: LabResult): string {
  return JSON.stringify("values" in result ? Array.from(result.values) : result.grid);
}
