import { each, partsOf, readSetup, seededRandom, unwrap, writeLine } from "@lastmove/engine";
import { solve } from "@lastmove/engine/solver";
import { describe, expect, test } from "vitest";
import { guidanceFor, hasSameRule } from "./guidance";
import { leftByMoves } from "./numbers";
import { values } from "./values";

const positionOf = (setup) => unwrap(readSetup(setup));
const verdictOf = (setup) => unwrap(solve(setup));
const worth = (setup) => Number(verdictOf(setup).grundy);
const loses = (setup) => verdictOf(setup).outcome === "loss";
const numbersIn = (text) => (text.match(/\d+/g) ?? []).map(Number);
const range = (low, high) => Array.from({ length: high - low + 1 }, (_, at) => low + at);
const same = (some, others) => `${some}` === `${others}`;
const after = (start, move) => unwrap(start.play(move)).position;
const childrenOf = (start) => [...each(start.moves)].map((move) => after(start, move));
const sizesOf = (start) => partsOf(start).flatMap(({ line }) => numbersIn(line.position));
const partValues = (start) => partsOf(start).map(({ setup }) => worth(setup));
const rows = (...sizes) => `kayles ${sizes.join(" ")}`;
const hotRows = (...sizes) => `${rows(...sizes)} misere`;

function factsOf(start) {
  const { line } = partsOf(start)[0];
  return {
    start,
    stones: (size) => writeLine({ ...line, position: `${size}` }),
    winning: () => verdictOf(start.setup).winningMoves.map((move) => after(start, move)),
  };
}

/** Each thing that the chapter says with a number in it, with what makes it true. */
const CLAIMS = [
  // What is on the board.
  [
    /(?:has|Here are|There are|heap do|What are) \d+ stones|Here are a row of \d+/,
    ({ start }, [n]) => n === sizesOf(start)[0],
  ],
  [/Nim heap of \d+(?=\. Move|, take)/, ({ start }, [n]) => n === sizesOf(start).at(-1)],
  [/the number \d+(?=, to| from)/, ({ start }, [n]) => n === sizesOf(start)[1]],
  [
    /divide by [^;]+; a 0/,
    ({ start }, ns) => same(ns, [...range(...numbersIn(start.parts[1].line.options.by)), 0]),
  ],
  [/Two first moves win/, ({ winning }) => winning().length === 2],

  // Values.
  [
    /\d+ stones leave \d+ over/,
    ({ stones }, [n, over]) => n % 4 === over && worth(stones(n)) === over,
  ],
  [
    /\d+ stones balance a heap of \d+/,
    ({ stones }, [n, heap]) =>
      range(1, 9).every((size) => loses(`${stones(n)} + nim ${size}`) === (size === heap)),
  ],
  [/\d+ stones need no heap/, ({ stones }, [n]) => loses(stones(n))],
  [/\d+ stones are worth \d+/, ({ stones }, [n, value]) => worth(stones(n)) === value],
  [/the number \d+ is worth \d+/, (_, [n, value]) => worth(`divide ${n}`) === value],
  [/row of \d+ is worth \d+/, (_, [n, value]) => worth(rows(n)) === value],
  [/[Rr]ows of \d+ and \d+ are worth \d+/, (_, [a, b, value]) => worth(rows(a, b)) === value],
  [/In Divide, \d+ is worth \d+/, (_, [n, value]) => worth(`divide ${n}`) === value],
  [
    /\d+ to \d+ are worth \d+/,
    (_, [low, high, value]) => range(low, high).every((n) => worth(`divide ${n}`) === value),
  ],
  [
    /values go [\d, ]+and then repeat/,
    ({ stones }, ns) => range(0, 40).every((n) => worth(stones(n)) === ns[n % ns.length]),
  ],
  [/the rows are worth [\d, ]+/, (_, ns) => ns.every((value, n) => worth(rows(n)) === value)],
  [
    /(?:its|the) value is 0|both values are 0/,
    ({ stones }) => loses(stones(0)) && worth(stones(0)) === 0,
  ],
  [
    /smallest of 0, 1, 2, …/,
    ({ stones }) =>
      range(0, 13).every((n) => {
        const reached = childrenOf(positionOf(stones(n))).map(({ setup }) => worth(setup));
        return worth(stones(n)) === range(0, 9).find((value) => !reached.includes(value));
      }),
  ],
  [
    /From \d+ you can leave .* missing number is \d+/,
    ({ stones }, [n, ...ns]) => {
      const left = leftByMoves(stones(n));
      return same(ns, [...left, ...left.map((size) => worth(stones(size))), worth(stones(n))]);
    },
  ],
  [/this is Nim with \d[\d, ]+/, ({ start }, ns) => same(ns, partValues(start))],
  [
    /(?:you leave|That leaves) [\d, ]+which is balanced/,
    ({ winning }, ns) => winning().some((left) => same(ns, partValues(left))),
  ],

  // Who wins.
  [/starts on \d+ stones alone wins/, ({ stones }, [n]) => !loses(stones(n))],
  [/starts on the number \d+ alone wins/, (_, [n]) => !loses(`divide ${n}`)],
  [/Rows of \d+ and \d+ [^.]*whoever starts on them wins/, (_, [a, b]) => !loses(hotRows(a, b))],
  [/bot start on rows of \d+ and \d+, and beat it/, (_, ns) => loses(hotRows(...ns))],
  [
    /faces a row of \d+ loses\. Whatever they leave, you can cut it down to a single stone/,
    (_, [n]) =>
      childrenOf(positionOf(hotRows(n))).every((left) =>
        childrenOf(left).some((last) => same(sizesOf(last).filter(Boolean), [1])),
      ),
  ],
  [/faces a row of \d+ wins/, (_, [n]) => !loses(hotRows(n))],
  [
    /Rows of up to \d+ still play like Nim heaps\. Break the long row into short ones/,
    ({ winning }, [most]) =>
      winning().some(
        (left) => Math.max(...sizesOf(left)) <= most && worth(rows(...sizesOf(left))) === 0,
      ),
  ],
];

/** Holds every claim in a text to the solver, and allows no number that is not part of one. */
function expectTrue(text, start) {
  const unchecked = [...text];
  for (const [pattern, holds] of CLAIMS)
    for (const { 0: claim, index } of text.matchAll(new RegExp(pattern, "g"))) {
      expect(holds(factsOf(start), numbersIn(claim)), `${start.setup}: "${claim}"`).toBe(true);
      unchecked.fill(" ", index, index + claim.length);
    }
  expect(unchecked.join(""), `${start.setup}: "${text}"`).not.toMatch(/\d/);
}

describe.each(values.lessons)("$title", (lesson) => {
  const own = positionOf(lesson.setup);

  test("every number in its words is the solver's", () => {
    const { title, story, strip, pattern, proof, flaws = [] } = lesson;
    const ofFlaws = flaws.flatMap(({ claim, task, refutation }) => [claim, task, refutation]);
    for (const text of [title, story, strip.question, pattern, ...proof, ...ofFlaws])
      expectTrue(text, own);
    expect(lesson).toMatchObject(guidanceFor(lesson, own));
  });

  test("fresh numbers keep its rules, and its last hint is true of them", () => {
    for (const setup of new Set(range(0, 39).map((seed) => lesson.fresh(seededRandom(seed))))) {
      const start = positionOf(setup);
      expect(hasSameRule(lesson.setup, start), setup).toBe(true);
      expectTrue(guidanceFor(lesson, start).pattern, start);
    }
  });

  test("its small case is the one that its words describe, and going second wins it", () => {
    const { text, setup } = lesson.smallCase;
    expect(numbersIn(text)).toEqual(sizesOf(positionOf(setup)));
    expect([hasSameRule(setup, own), loses(setup)]).toEqual([true, true]);
  });
});

test("short rows of Kayles play like Nim heaps when the last move loses", () => {
  for (let digits = 1; digits < 4 ** 5; digits++) {
    const sizes = [...digits.toString(4)];
    if (same(sizes, sizes.toSorted()))
      expect(loses(hotRows(...sizes)), `${sizes}`).toBe(loses(`nim ${sizes.join(" ")} misere`));
  }
});

test("every value to fill in is a single digit", () => {
  const cells = values.lessons.flatMap(({ strip }) => (strip.asksValues ? strip.cells : []));
  expect(cells.map(({ setup }) => verdictOf(setup).grundy).join("")).toMatch(/^\d{38}$/);
});

test("a cell's moves are labelled as the strip's cells are", () => {
  expect(leftByMoves("subtraction 5 take=1,3,4")).toEqual(["4", "2", "1"]);
  expect(leftByMoves("kayles 4").toSorted()).toEqual(["1·1", "1·2", "2", "3"]);
  expect(leftByMoves("subtraction 1 take=2,3,5")).toEqual([]);
});
