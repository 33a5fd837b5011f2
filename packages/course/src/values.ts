import { between, oneOf } from "@lastmove/engine";
import { type Chapter, valueStrip } from "./lesson";
import { firstNumberOf } from "./numbers";
import { spoilt } from "./spoilt";

const DIVIDE_VALUES =
  "In Divide, 1 is worth 1; 2 to 3 are worth 2; 4 to 5 are worth 3; 6 to 11 are worth 0; 12 to 23 are worth 1; 24 to 47 are worth 2; and 48 to 71 are worth 3.";

const SMALLEST_MISSING =
  "look at the values that its moves lead to, and write the smallest of 0, 1, 2, … that is not among them.";

const balancePattern = (stones: number): string =>
  `Say that two games balance if whoever starts on the pair loses. 5 stones balance a heap of 1, 6 stones balance a heap of 2, and 7 stones balance a heap of 3. Then 8 stones need no heap at all, and it starts again. Which heap do ${stones} stones balance?`;

const workUpPattern = (stones: number): string =>
  `From no stones up, the values go 0, 1, 0, 1, 2, 3, 2, and then repeat. What are ${stones} stones worth? You want the bot to face a Nim heap of just that size.`;

export const values: Chapter = {
  slug: "values",
  title: "What a game is worth",
  idea: "Each of these games plays just like one Nim heap. Find the size of that heap, and you can win several games at once.",
  lessons: [
    {
      slug: "on-the-scales",
      title: "On the scales",
      setup: "subtraction 10 take=1-3 + nim 5",
      story:
        "Two games at once: move in just one. Take-away has 10 stones, and you take one, two or three. From the Nim heap of 5, take any number. The last stone of all wins. Which size of heap would balance the other game, so that whoever starts loses?",
      smallCase: {
        text: "Try 5 stones beside a Nim heap of 1, going second. You cannot copy the bot. Can you still answer every move?",
        setup: "subtraction 5 take=1-3 + nim 1",
      },
      strip: {
        question:
          "It is your turn. The first number is Take-away, and the second is the Nim heap. Mark the pairs from which you lose.",
        cells: [2, 5, 6, 7].flatMap((stones) =>
          [1, 2, 3].map((heap) => ({
            label: `${stones}·${heap}`,
            setup: `subtraction ${stones} take=1-3 + nim ${heap}`,
          })),
        ),
      },
      pattern: balancePattern(10),
      answer: "Go first and, in Nim, take 3, leaving 2.",
      proof: [
        "Put the Take-away stones into fours: 10 stones leave 2 over. Make the Nim heap match what is left over, and keep it so.",
        "If the bot takes from the Nim heap, take the same number in Take-away. If it takes only leftover stones, take the same number from the heap. If it breaks into a four, make the round add up to four, and the leftovers are as they were. You always have an answer, so the last stone is yours.",
        "So 10 stones balance a heap of 2, and no other: beside any other heap, whoever starts can make the two match. The size of the Nim heap that balances a game is called the game's value. We say that 10 stones are worth 2. A game that the starter loses needs no heap to balance it, so its value is 0.",
      ],
      picture: "sum",
      reword: (start) => ({ pattern: balancePattern(firstNumberOf(start)) }),
      finish: "win",
      fresh: (random) =>
        `subtraction ${between(random, 13, 23)} take=1-3 + nim ${between(random, 2, 5)}`,
    },
    {
      slug: "the-missing-number",
      title: "The missing number",
      setup: "subtraction 12 take=1,3,4 + nim 5",
      story:
        "Here are 12 stones, of which you may take one, three or four, beside a Nim heap of 5. Move in just one game, and whoever takes the last stone of all wins. The size of heap that would balance the stones is their value. Can you work it out?",
      smallCase: {
        text: "Try 4 stones beside a Nim heap of 2, going second. For each move in one game, find its answer in the other.",
        setup: "subtraction 4 take=1,3,4 + nim 2",
      },
      strip: valueStrip(
        `What is each number of stones worth? With none there is no move, so the value is 0. Work up from there: for each number, ${SMALLEST_MISSING}`,
        13,
        (stones) => `subtraction ${stones} take=1,3,4`,
      ),
      pattern: workUpPattern(12),
      answer: "Go first and, in Nim, take 2, leaving 3.",
      proof: [
        "A Nim heap can move to every smaller size, but never to its own. A game that can move to every smaller value, but never to its own, can answer that heap move for move. So a position's value is the smallest number that is missing from the values of its moves.",
        "It may have moves to larger values too, but they do not help the bot. From a larger value there is a move to every smaller one, so you just bring it back. That cannot go on for ever, because the stones run out.",
        "Now work up from no stones. From 12 you can leave 11, 9 or 8, which are worth 2, 0 and 1. The smallest missing number is 3, so 12 stones are worth 3. Cut the heap down to match.",
      ],
      picture: "sum",
      reword: (start) => ({ pattern: workUpPattern(firstNumberOf(start)) }),
      finish: "win",
      fresh: (random) =>
        `subtraction ${between(random, 15, 27)} take=1,3,4 + nim ${between(random, 2, 5)}`,
    },
    {
      slug: "two-different-games",
      title: "Two different games",
      setup: "subtraction 20 take=2,3,5 + divide 40",
      story:
        "No Nim heap this time. There are 20 stones, and you may take two, three or five. Beside them is the number 40, to divide by 2, 3, 4, 5 or 6, rounding down; a 0 is wiped away. Move in just one game. Whoever cannot move in either loses.",
      smallCase: {
        text: "Try 4 stones beside the number 3, going second. Which Nim heap is each of them in disguise?",
        setup: "subtraction 4 take=2,3,5 + divide 3",
      },
      strip: valueStrip(
        `Take one game at a time. What is each number of stones worth? Where there is no move, the value is 0. For any other number, ${SMALLEST_MISSING}`,
        13,
        (stones) => `subtraction ${stones} take=2,3,5`,
      ),
      pattern: `From no stones up, the values go 0, 0, 1, 1, 2, 2, 3, and then repeat. ${DIVIDE_VALUES} You want the bot to face two equal values.`,
      answer: "Go first and, in Take-away, take 2, leaving 18.",
      proof: [
        "Find each game's value by itself: 20 stones are worth 3, and the number 40 is worth 2. So this is Nim with two heaps in disguise, and you know what to do: level them. 18 stones are worth 2.",
        "No move keeps a value the same, so the bot must make them unequal. Then move in the game of larger value, and bring it down to match the other. At the end both values are 0, which is level, so you are the one who gets there.",
      ],
      picture: "sum",
      flaws: [
        {
          claim:
            "Whoever starts on 6 stones alone wins. Whoever starts on the number 5 alone wins. So whoever starts on both together wins.",
          task: "Let the bot start on both together, and beat it.",
          setups: ["subtraction 6 take=2,3,5 + divide 5"],
          learnerStarts: false,
          refutation:
            "6 stones are worth 3, and the number 5 is worth 3 as well, so they balance. To add games, it is not enough to know who wins each. You need their values.",
        },
      ],
      finish: "win",
      fresh: (random) =>
        `subtraction ${between(random, 21, 27)} take=2,3,5 + divide ${between(random, 12, 71)}`,
    },
    {
      slug: "three-at-once",
      title: "Three at once",
      setup: "kayles 6 + divide 20 + nim 5",
      story:
        "In Kayles, you knock out one stone, or two side by side, anywhere in a row. Here are a row of 6, the number 20 from the Divide game, and a Nim heap of 5. Move in just one game, and whoever makes the last move of all wins. Two first moves win. Can you find both?",
      smallCase: {
        text: "Try a row of 3, the number 1 and a Nim heap of 2, going second. Which game of Nim is this in disguise?",
        setup: "kayles 3 + divide 1 + nim 2",
      },
      strip: valueStrip(
        `What is each row of Kayles worth? A move may leave two rows. Split their values into bundles, as in Nim, and add up those that do not pair off: rows of 1 and 3 are worth 2 together. For each row, ${SMALLEST_MISSING}`,
        9,
        (stones) => `kayles ${stones}`,
      ),
      pattern: `From no stones up, the rows are worth 0, 1, 2, 3, 1, 4, 3, 2, 1, 4. ${DIVIDE_VALUES} Now play Nim with the values, and balance their bundles.`,
      answer: "Go first and, in Nim, take 3, leaving 2.",
      proof: [
        "A row of 6 is worth 3, and the number 20 is worth 1, so this is Nim with 3, 1, 5. Cut the heap down, and you leave 3, 1, 2, which is balanced.",
        "The other winning move makes a value larger! Knock a stone off the end of the row: a row of 5 is worth 4. That leaves 4, 1, 5, which is balanced too. A real Nim heap cannot grow, but a game in disguise sometimes can.",
        "From then on, treat every row, number and heap as a Nim heap of its value, and balance them after each move by the bot. This works for any games in which both players have the same moves, play must end, and the last move wins. It is called the Sprague–Grundy theorem.",
      ],
      finish: "win",
      fresh: (random) =>
        `kayles ${oneOf(random, [5, 7, 8, 9])} + divide ${between(random, 12, 71)} + nim ${between(random, 3, 7)}`,
    },
    spoilt,
  ],
};
