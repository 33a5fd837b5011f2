import type { NimSumReason } from "../reasons";
import { sampled } from "./lists";

export function nimSumWords(reason: NimSumReason): string {
  const { of, values, omitted, sum, misere, fix } = reason;
  const part = of === "heaps" ? "heap" : "value";
  if (misere === "ones" && of === "values") {
    const now =
      fix === undefined
        ? "The number is odd already, so it is your opponent who can keep it so."
        : `Change the value ${fix.from} to ${fix.to}.`;
    return `No value is above 1, so the aim is to leave an odd number of 1s, and to bring back any value that is raised. ${now}`;
  }
  if (misere === "ones") {
    const parity =
      sum === "1"
        ? "odd, so you cannot escape the last move"
        : "even, so your opponent gets the last move";
    return `No ${part} is above 1, so only the number of 1s matters. It is ${parity}.`;
  }
  if (misere === "turning") {
    return `Only one ${part} is above 1. Bring it down to 0 or 1 so as to leave an odd number of 1s: then your opponent must make the last move.`;
  }
  if (of === "heaps" && omitted === 0 && values.filter((value) => value !== "0").length === 1) {
    return "Only one heap is left, and you may take all of it.";
  }

  if (misere === undefined && omitted === 0 && values.every((value) => value === "0")) {
    return "Every value is 0. Any move raises one of them, and your opponent can always bring it back to 0.";
  }

  const sentences = [
    `Write the ${of} ${sampled(values, omitted)} in binary, one above another, and count the 1s in each column.`,
    sum === "0"
      ? "Every column is even: the nim-sum is 0. Any move makes some column odd, and your opponent can always make them all even again."
      : `Some columns are odd: the nim-sum is ${sum}. ${fixWords(reason)} Any answer makes one odd again, so you can keep doing this.`,
  ];
  if (misere === "as-normal") {
    sentences.push(
      `Though the last move loses, this holds until only one ${part} is above 1; the winner then leaves an odd number of 1s.`,
    );
  }
  return sentences.join(" ");
}

function fixWords({ of, fix }: NimSumReason): string {
  if (fix === undefined) return "";
  const change =
    of === "heaps" ? `the heap of ${fix.from} to ${fix.to}` : `the value ${fix.from} to ${fix.to}`;
  return `Changing ${change} makes every column even.`;
}
