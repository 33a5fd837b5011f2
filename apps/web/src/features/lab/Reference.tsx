import type { ReactElement } from "react";
import styles from "./lab.module.css";

const REFERENCE: readonly (readonly [code: string, meaning: string])[] = [
  ["n -> n - 2", "A clause says what one part can become. Put each on its own line."],
  ["for k in 1..n", "Each k gives a move. Sets: a..b, {1, 3, 4}, divisors(n), digits(n), a row."],
  ["if k != 2", "Conditions: == != < <= > >= in, and, or, not."],
  ["a | n - a", "Splits into independent parts."],
  ["(a, b) -> (b, a - 1)", "A row's entries move together. (5,) has one entry, and () has none."],
  [
    "(...l, a, ...r) -> (...l, ...r)",
    "...l matches a run of any length, in every way that it can.",
  ],
  ["(x - 1 for x in r if x > 1)", "Builds a row. r[0] is the first entry of r."],
  ["(a, ...r) -> r score a", "The mover gets points. When no move is left, the higher total wins."],
  ["-> win, -> draw", "A move that ends the game: won by the mover, or level."],
  ["turn", "0 for the player who starts, and 1 for the other."],
  ["+ - * / % ^", "/ and % round down. A negative result is no move, and a plain 0 has none."],
  ["min max sum xor gcd", "Of several numbers, or of a row. A row also has len and sort."],
  ["sum(digits(n))", "Except straight after in, digits(n) and divisors(n) are rows, with repeats."],
  ["abs isqrt isprime", "Also popcount, highbit and ilog(n, base)."],
];

export function Reference(): ReactElement {
  return (
    <details className={styles.reference}>
      <summary>How to write a rule</summary>
      <dl>
        {REFERENCE.map(([code, meaning]) => (
          <div key={code}>
            <dt translate="no">{code}</dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
