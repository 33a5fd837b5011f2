const ascending = (values: readonly number[]): number[] => values.toSorted((a, b) => a - b);

/** By nearest rank, so it is always a value that was seen. */
export function percentile(values: readonly number[], percent: number): number {
  return ascending(values)[Math.ceil((values.length * percent) / 100) - 1] ?? Number.NaN;
}

export function median(values: readonly number[]): number {
  const upper = ascending(values)[Math.floor(values.length / 2)] ?? Number.NaN;
  return (percentile(values, 50) + upper) / 2;
}

export const figure = (value: number): string =>
  value.toLocaleString("en", { maximumSignificantDigits: 3 });

export const count = (value: number): string => value.toLocaleString("en");

/** The median, then the least and the greatest. */
export function spread(values: readonly number[], suffix = ""): string {
  const range = `${figure(Math.min(...values))}–${figure(Math.max(...values))}`;
  return figure(median(values)) + suffix + (values.length > 1 ? ` (${range})` : "");
}
