import {
  type Line,
  type Position,
  type Random,
  randomSetup,
  readSetup,
  type Scale,
  sumLine,
  writeLine,
} from "@lastmove/engine";

function withOtherNumbers({ game, line }: Position, scale: Scale, random: Random): Line {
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

/** The same rule with other numbers: a random position, and a random finish where there is one. */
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
