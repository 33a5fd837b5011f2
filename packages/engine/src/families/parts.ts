import { type Failure, fail, ok, type Result } from "../base/result";
import { counted, quoted } from "../base/words";

export const MOST_DIGITS_ON_BOARD = 120;
const TOO_LARGE_FOR_BOARD = 10n ** BigInt(MOST_DIGITS_ON_BOARD);

/** Splits `2:rest` into the part's index from 0 and the rest. */
export function readPartMove(text: string, example: string): Result<[number, string]> {
  const [, part, rest] = /^([1-9]\d{0,8}):(.+)$/.exec(text) ?? [];
  return part === undefined || rest === undefined
    ? fail("illegal-move", `${quoted(text)} is not a move. Write it like ${example}.`)
    : ok([Number(part) - 1, rest]);
}

/** Refuses a move that names a part beyond the last. */
export function noSuchPart(parts: readonly unknown[], noun: string): Failure {
  return fail("illegal-move", `This position has only ${counted(parts.length, noun)}.`);
}

export function digitsLimit(numbers: readonly bigint[]): string | undefined {
  return numbers.some((number) => number >= TOO_LARGE_FOR_BOARD)
    ? `A board shows numbers of at most ${MOST_DIGITS_ON_BOARD} digits.`
    : undefined;
}
