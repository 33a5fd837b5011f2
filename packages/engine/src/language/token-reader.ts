import { quoted } from "../base/words";
import { readNumber } from "../notation/numbers";
import { RuleFault } from "./fault";
import type { Token } from "./tokens";

const DEEPEST_NESTING = 40;
const KEYWORDS = ["for", "in", "if", "and", "or", "not"];
const NO_ELSE =
  'There is no "else". Give each case a clause, as in n -> n / 2 if n % 2 == 0; n -> n - 1 if n % 2 == 1. ' +
  "Within a formula a condition is 1 or 0, as in n - 1 - 2 * (n > 9).";
/** Goes through the tokens for the parser, and words the fault when one is not what was expected. */
export class TokenReader {
  readonly #tokens: readonly Token[];
  #at = 0;
  #depth = 0;

  constructor(tokens: readonly Token[]) {
    this.#tokens = tokens;
  }

  number(): bigint {
    if (!/^\d/.test(this.next.text)) this.unexpected("a number");
    const token = this.advance();
    const number = readNumber(token.text);
    if (!number.ok) throw new RuleFault(number.error.message, token, number.error.code);
    return number.value;
  }

  /** What stands in round brackets. Without a comma, one item is only grouped. */
  row<Item>(item: () => Item): { items: Item[]; isRow: boolean } {
    return this.nested(() => {
      const items: Item[] = [];
      while (!this.take(")")) {
        items.push(item());
        if (this.take(",")) continue;
        this.expect(")", '"," or ")"');
        return { items, isRow: items.length > 1 };
      }
      return { items, isRow: true };
    });
  }

  listUntil<Item>(closer: string, item: () => Item): Item[] {
    return this.nested(() => {
      const items = [item()];
      while (this.take(",")) items.push(item());
      this.expect(closer, `"," or "${closer}"`);
      return items;
    });
  }

  nested<Value>(parse: () => Value): Value {
    if (++this.#depth > DEEPEST_NESTING)
      throw new RuleFault(
        `A rule may be nested ${DEEPEST_NESTING} deep at most.`,
        this.next,
        "too-large",
      );
    const value = parse();
    this.#depth--;
    return value;
  }

  name(wanted = "a name, such as n"): Token {
    return isName(this.next) ? this.advance() : this.unexpected(wanted);
  }

  expect(text: string, wanted: string): void {
    if (!this.take(text)) this.unexpected(wanted);
  }

  unexpected(wanted: string): never {
    const { text } = this.next;
    const otherwise = this.#tokens
      .slice(this.#at)
      .find((token) => token.text === "else" || token.text === ";");
    if ((text === "if" || text === "else") && otherwise?.text === "else")
      throw new RuleFault(NO_ELSE, otherwise);
    throw new RuleFault(
      `Expected ${wanted}, but ${text === "" || text === ";" ? "the clause ends" : `found ${quoted(text)}`}.`,
      this.next,
    );
  }

  take(text: string): Token | undefined {
    return this.next.text === text ? this.advance() : undefined;
  }

  advance(): Token {
    const token = this.next;
    this.#at = Math.min(this.#at + 1, this.#tokens.length - 1);
    return token;
  }

  /** The text of the token that is so many after the next. */
  peek(ahead: number): string | undefined {
    return this.#tokens[this.#at + ahead]?.text;
  }

  get next(): Token {
    return this.#tokens[this.#at] ?? { text: "", isSpaced: false, line: 1, column: 1 };
  }
}

export function isName({ text }: Token): boolean {
  return /^[a-z_]/.test(text) && !KEYWORDS.includes(text);
}
