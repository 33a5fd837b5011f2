import {
  between,
  type Line,
  type Position,
  type Random,
  randomSetup,
  readSetup,
  type Scale,
  sumLine,
  writeLine,
} from "@lastmove/engine";

/** Their positions are lists of numbers, and how many there are decides which idea wins. */
const HEAP_FAMILIES: readonly string[] = ["stones", "tiles", "coins", "rows", "parts"];
/** In a row, such small entries are likely to be marks and not amounts. */
const LARGEST_MARK = 2n;

/** From three quarters of the number to a half more, or to 6 more if that is further. */
function near(number: bigint, random: Random): bigint {
  const [least, most] = [number - number / 4n, number + (number > 12n ? number / 2n : 6n)];
  return least + ((most - least) * BigInt(between(random, 0, 1_000))) / 1_000n;
}

function withOtherNumbers({ game, line }: Position, scale: Scale, random: Random): Line {
  if (HEAP_FAMILIES.includes(game.family)) {
    const largestKept = line.position.includes("(") ? LARGEST_MARK : 0n;
    const position = line.position.replace(/\d+/g, (digits) =>
      BigInt(digits) > largestKept ? `${near(BigInt(digits), random)}` : digits,
    );
    return { ...line, position };
  }
  const other = randomSetup(game, random, scale).line;
  const numbers = game.options
    .filter(({ kind }) => kind === "number" || kind === "state")
    .map(({ name }) => [name, other.options[name]]);
  return {
    ...line,
    position: other.position,
    options: { ...line.options, ...Object.fromEntries(numbers) },
  };
}

/** The same rule with other numbers: as many heaps of about the same sizes, or else a random position and finish. */
export function variantOf(position: Position, random: Random): string {
  const { parts, line, setup } = position;
  const other = parts
    ? sumLine(
        parts.map((part) => withOtherNumbers(part, 2, random)),
        line.misere,
      )
    : withOtherNumbers(position, 3, random);
  const variant = readSetup(writeLine(other));
  return variant.ok && variant.value.unplayable === undefined ? variant.value.setup : setup;
}
