import { figure, listed } from "../base/words";
import { DRAWN, type Pattern } from "./patterns";

const MOST_REMAINDERS = 12;

function claim(pattern: Pattern, values: ArrayLike<number>): string {
  const isValues = pattern.of === "values";
  const fate = (value: number): string =>
    isValues ? `value ${value}` : value === 0 ? "a loss" : value === DRAWN ? "a draw" : "a win";
  switch (pattern.kind) {
    case "none":
      return isValues
        ? "No pattern shows, in the values or in who wins."
        : "No pattern shows in who wins.";
    case "periodic": {
      const { period, preperiod } = pattern;
      const from = preperiod > 0 ? ` from ${figure(preperiod)} on` : "";
      const repeats = `${isValues ? "The values repeat" : "Who wins repeats"} with period ${figure(period)}${from}.`;
      if (preperiod + period > values.length) return repeats;
      if (period === 1)
        return `Every n${from} has ${fate(isValues ? (values[preperiod] ?? 0) : Math.sign(values[preperiod] ?? 0)).replace(/^a (win|loss|draw)$/, "the same outcome, a $1 for the player to move")}.`;
      const losing = Array.from({ length: period }, (_, step) => preperiod + step)
        .filter((size) => values[size] === 0)
        .map((size) => size % period)
        .sort((a, b) => a - b);
      if (losing.length === 0)
        return `${repeats} The player to move ${Array.from(values).includes(DRAWN) ? "never loses" : "always wins"}${from}.`;
      return losing.length > MOST_REMAINDERS
        ? repeats
        : `${repeats} ${preperiod > 0 ? "From there, the" : "The"} player to move loses when n % ${period} is ${listed(losing, "or")}.`;
    }
    case "arithmetic-periodic":
      return `The values rise by ${pattern.saltus} with every ${pattern.period === 1 ? "step" : `${figure(pattern.period)} steps`} of n${pattern.preperiod > 0 ? `, from ${figure(pattern.preperiod)} on` : ""}.`;
    case "leading-digit": {
      const { base, byDigit } = pattern;
      const digits = [...byDigit.keys()].slice(1);
      const groups = [...new Set(byDigit.slice(1))].map(
        (value) =>
          `${listed(
            digits.filter((digit) => byDigit[digit] === value),
            "or",
          )} gives ${fate(value)}`,
      );
      return `${isValues ? "The value" : "Who wins"} depends only on the first digit in base ${base}: ${groups.join("; ")}.`;
    }
    case "bit-parity": {
      const [even = 0, evenOdd = 0, oddEven = 0, odd = 0] = pattern.byParity;
      const by = (what: string, ifEven: number, ifOdd: number): string =>
        `Write n in binary, and count ${what}: an even count gives ${fate(ifEven)}, and an odd count ${fate(ifOdd)}.`;
      if (even === odd && evenOdd === oddEven)
        return by("its ones and its final zeros together", even, evenOdd);
      if (even === evenOdd && oddEven === odd) return by("its ones", even, odd);
      if (even === oddEven && evenOdd === odd) return by("its final zeros", even, odd);
      return `Write n in binary. With an even number of ones, an even number of final zeros gives ${fate(even)} and an odd number ${fate(evenOdd)}. With an odd number of ones, they give ${fate(oddEven)} and ${fate(odd)}.`;
    }
  }
}

export function patternInWords(pattern: Pattern, values: ArrayLike<number>): string {
  const standing = pattern.proved
    ? "This is proved, for every n."
    : `Observed up to ${figure(pattern.observedUpTo)}${pattern.kind === "none" ? "" : ", and not proved"}.`;
  return `${claim(pattern, values)} ${standing}`;
}
