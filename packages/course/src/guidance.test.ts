import { readSetup, seededRandom, unwrap, writeLine } from "@lastmove/engine";
import { solve } from "@lastmove/engine/solver";
import { describe, expect, test } from "vitest";
import { LESSONS } from ".";
import { guidanceFor, hasSameRule, lessonOn } from "./guidance";
import { values } from "./values";

const positionOf = (setup) => unwrap(readSetup(setup));
const verdictOf = (setup) => unwrap(solve(setup, { brief: true }));
const numbersIn = (text) => (text.match(/\d+/g) ?? []).map(Number);
const upTo = (last) => Array.from({ length: last + 1 }, (_, number) => number);
const NAMED = { Fourteen: 14, Seven: 7, seven: 7, fives: 5, sixes: 6, sevens: 7 };
const inDigits = (text) => text.replace(/\w+/g, (word) => NAMED[word] ?? word);

/** What the solver knows of one pupil's setup. */
function factsOf(start) {
  const { position, options } = start.line;
  const loses = (at) =>
    verdictOf(writeLine({ ...start.line, position: `${at}` })).outcome === "loss";
  const [size] = numbersIn(position);
  const finish = Number(options.to);
  const losing = () => upTo(finish || size).filter(loses);
  const isSpacedBy = (gap) => losing().every((at, nth, all) => !nth || at - all[nth - 1] === gap);
  const view = unwrap(start.board);
  const isFree = (cell) => view.cells[cell] === "free";
  const isMirrored = () =>
    view.cells.every((_, at, all) => isFree(at) === isFree(all.length - 1 - at));
  const hasFreeCentre = () => isFree((view.cells.length - 1) / 2);
  const { outcome, margin } = verdictOf(start.setup);
  return {
    start,
    size,
    finish,
    loses,
    losing,
    isSpacedBy,
    view,
    isMirrored,
    hasFreeCentre,
    outcome,
    margin,
  };
}

const isSum = (text) =>
  [...text.matchAll(/(\d+) is ((?:\d+ \+ )+\d+|a single)/g)].every(([, heap, sum]) => {
    const bundles = sum === "a single" ? [Number(heap)] : numbersIn(sum);
    const isBinary = bundles.every((bundle) => Number.isInteger(Math.log2(bundle)));
    return isBinary && bundles.reduce((all, one) => all ^ one) === Number(heap);
  });

/** Each thing that a title or a last hint may say, with what makes it true. It is given the numbers in it. */
const CLAIMS = [
  [/^\d+ stones$/, ({ size }, [n]) => n === size],
  [/^Race to \d+$/, ({ finish }, [n]) => n === finish],
  [/^\d+ by \d+$/, ({ view }, [rows, columns]) => view.rows === rows && view.columns === columns],
  [/^The chessboard$/, ({ view }) => view.rows === 8 && view.columns === 8],
  [/^After you$/, ({ outcome }) => outcome === "loss"],
  [/^Take the centre$|except one\. Take that one/, (is) => is.isMirrored() && is.hasFreeCentre()],
  [/none is left over/, (is) => is.isMirrored() && is.outcome === "loss"],
  [
    /^A hole in the middle$/,
    (is) => is.isMirrored() && !is.hasFreeCentre() && is.view.cells.length % 2 === 1,
  ],
  [/is a point, not a cell/, (is) => is.isMirrored() && is.view.cells.length % 2 === 0],
  [/how can you make them equal again/, ({ outcome }) => outcome === "loss"],
  [/give it to the bot in one move/, ({ outcome }) => outcome === "win"],
  [
    /losing numbers are [\d, ]+…/,
    ({ loses }, ns) => upTo(ns.at(-1)).every((n) => !n || loses(n) === ns.includes(n)),
  ],
  [
    /come in pairs: [^.]+/,
    ({ loses }, ns) => upTo(ns.at(-1)).every((n) => loses(n) === ns.includes(n)),
  ],
  [
    /If the bot takes \d+, .* if it takes \d+/,
    ({ start }, ns) => start.line.options.take === ns.join("-"),
  ],
  [/add up to \d+\.|Rounds of \d+ still/, ({ isSpacedBy }, [gap]) => isSpacedBy(gap)],
  [
    /multiples? of \d+|add up to \d+ exactly: \d+/,
    ({ losing }, [n]) => losing().every((at) => at % n === 0),
  ],
  [/leave exactly \d+ stone/, ({ losing }, [n]) => losing()[0] === n],
  [/start at \d+ and go up in \d+/, (is, [n, gap]) => is.losing()[0] === n && is.isSpacedBy(gap)],
  [/in rows of \d+/, ({ loses }, [n]) => upTo(20).every((at) => loses(at) === loses(at + n))],
  [/(just below|reach from) \d+/, ({ size, outcome }, [n]) => n === size && outcome === "win"],
  [/Is \d+ (a multiple|one of them|in a pair)/, ({ size }, [n]) => n === size],
  [
    /divide \d+ by \d+/,
    ({ size, outcome }, [n, by]) => n === size && (n % by === 0) === (outcome === "loss"),
  ],
  [/lands on \d+ can reach \d+/, ({ loses, finish }, [n, end]) => loses(n) && end === finish],
  [
    /lands on \d+ wins|race to \d+|makes sure of \d+|land on \d+, and [^…]+/,
    ({ loses }, ns) => ns.every(loses),
  ],
  [
    /back from \d+ in \d+: [^…]+/,
    (is, [end, gap, ...ns]) => end === is.finish && is.isSpacedBy(gap) && ns.every(is.loses),
  ],
  [/back from there in \d+/, ({ isSpacedBy }, [gap]) => isSpacedBy(gap)],
  [
    /gain in \d+ rounds.* head start of \d+/,
    ({ margin }, [gain, lead]) => Number(margin) === gain - lead,
  ],
  [
    /^\d+ is .*(?=Count the bundles)/,
    ({ start }, _, text) =>
      isSum(text) && text.match(/\d+(?= is)/g).join(" ") === start.line.position,
  ],
  [
    /bundles of 4, 2 and 1.*/,
    ({ start }, _, text) => isSum(text) && numbersIn(start.line.position).every((heap) => heap < 8),
  ],
  [/^Give each number a value.*/, ({ start }) => start.line.options.by === "2-6"],
  [
    /^The game of 2's$|rubs out the first 1, and halving rubs out a 0/,
    ({ start }) => start.game.name === "twos",
  ],
];

/** Holds every claim in a text to the facts, and allows no number that is not part of one. */
function expectTrue(words, facts) {
  const text = inDigits(words);
  const unchecked = [...text];
  for (const [pattern, holds] of CLAIMS)
    for (const { 0: claim, index } of text.matchAll(new RegExp(pattern, "g"))) {
      expect(holds(facts, numbersIn(claim), claim), `${facts.start.setup}: "${claim}"`).toBe(true);
      unchecked.fill(" ", index, index + claim.length);
    }
  expect(unchecked.join(""), `${facts.start.setup}: "${words}"`).not.toMatch(/\d/);
}

// The chapter on values has claims of its own kind, and its own test of them.
describe.each(LESSONS.filter((lesson) => !values.lessons.includes(lesson)))("$title", (lesson) => {
  const fresh = new Set(upTo(99).map((seed) => lesson.fresh(seededRandom(seed))));
  const starts = [...fresh].map(positionOf);

  test("its title and last hint are true of each pupil's own numbers", () => {
    for (const start of starts) {
      const { title, pattern } = guidanceFor(lesson, start);
      for (const words of [title, pattern]) expectTrue(words, factsOf(start));
    }
  });

  test("its small case has the pupil's own moves, and is the one that its words describe", () => {
    for (const start of starts) {
      const { text, setup } = guidanceFor(lesson, start).smallCase;
      const { position, options, misere } = positionOf(setup).line;
      const { take, add, to } = start.line.options;
      expect([options.take, options.add, misere]).toEqual([take, add, start.line.misere]);
      const [, total] = /^Start .*?at (\d+)/.exec(text) ?? [];
      if (total) expect([position, options.to]).toEqual([total, to]);
      const [, finish] = /only to (\d+)/.exec(text) ?? [];
      if (finish) expect([options.to, verdictOf(setup).outcome]).toEqual([finish, "loss"]);
      const [, stones] = /Try (?:just )?(\d+) stones/.exec(text) ?? [];
      if (stones) expect(position).toBe(stones);
      const [, own] = /^(\d+) is a lot/.exec(inDigits(text)) ?? [];
      if (own) expect(own).toBe(start.line.position);
    }
  });

  test("with the lesson's own numbers, they are the lesson's own words", () => {
    expect(lesson).toMatchObject(guidanceFor(lesson, positionOf(lesson.setup)));
  });
});

test("a lesson has no hints for another game", () => {
  expect(guidanceFor(LESSONS[0], positionOf("cram 4x4"))).toBeUndefined();
});

test("a lesson on a sum has hints only for the same games, and its strip only for the same rules", () => {
  const [lesson] = values.lessons;
  const fit = (setup) => [
    guidanceFor(lesson, positionOf(setup)) !== undefined,
    hasSameRule(lesson.setup, positionOf(setup)),
  ];
  expect(fit("subtraction 30 take=1-3 + nim 2")).toEqual([true, true]);
  expect(fit("subtraction 30 take=1-4 + nim 2")).toEqual([true, false]);
  for (const other of [
    "cram 3x3 + divide 9",
    "subtraction 30 take=1-3",
    "subtraction 30 take=1-3 + nim 2 + nim 3",
    "subtraction 30 take=1-3 + nim 2 misere",
  ])
    expect(fit(other), other).toEqual([false, false]);
});

test.each([
  ["subtraction 20 take=1-3", "after-you"],
  ["subtraction 40 take=1,3,4", "no-twos"],
  ["subtraction 40 take=1-9", "fourteen-stones"],
  ["subtraction 40 take=1-9 misere", "the-last-stone-is-hot"],
  ["race 0 to=30 add=1-3 misere", "the-cliff"],
  ["nim 3 4 6 misere", undefined],
  ["cram 4x4 misere", undefined],
  ["divide 200 400 800 misere", undefined],
  ["kayles 12", undefined],
  ["kayles 12 misere", "the-scales-break"],
  ["subtraction 30 take=1,3,4 + nim 2", "the-missing-number"],
  ["kayles 9 + divide 100 + nim 3", "three-at-once"],
  ["nim 3 4 + divide 200 + cram 3x3", "two-different-games"],
  ["subtraction 10 take=1-3 + nim 5 misere", undefined],
])("a review of %s recommends %s", (setup, slug) => {
  expect(lessonOn(positionOf(setup))?.slug).toBe(slug);
});
