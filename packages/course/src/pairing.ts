import { between } from "@lastmove/engine";
import { type Chapter, heapStrip } from "./lesson";
import { stonesOf } from "./numbers";
import { races } from "./races";

export const pairing: Chapter = {
  slug: "pairing",
  title: "Pair up the moves",
  idea: "You cannot choose your opponent's move. But you can choose what the two moves add up to.",
  lessons: [
    {
      slug: "fourteen-stones",
      title: "Fourteen stones",
      setup: "subtraction 14 take=1-2",
      story:
        "There are 14 stones on the table. You and the bot take turns to pick up one or two. Whoever takes the last stone wins. Do you want to go first or second?",
      smallCase: {
        text: "Fourteen is a lot to think about. Try just 3 stones. Can the player who starts ever win?",
        setup: "subtraction 3 take=1-2",
      },
      strip: heapStrip("take=1-2", 9),
      pattern:
        "The losing numbers are 3, 6, 9, … If the bot takes 1, what should you take to get to the next of them? And if it takes 2?",
      answer: "Go first and take 2, leaving 12.",
      proof: [
        "Call the bot's move and your reply a round. Make every round add up to 3. If the bot takes 1, take 2. If it takes 2, take 1.",
        "So you leave 12, then 9, 6, 3 and finally 0. Leaving 0 means that you took the last stone.",
      ],
      reword(start) {
        const { stones } = stonesOf(start);
        return {
          title: `${stones} stones`,
          smallCase: {
            text: `${stones} is a lot to think about. Try just 3 stones. Can the player who starts ever win?`,
            setup: "subtraction 3 take=1-2",
          },
        };
      },
      finish: "win",
      fresh: (random) => `subtraction ${between(random, 15, 23)} take=1-2`,
    },
    {
      slug: "after-you",
      title: "After you",
      setup: "subtraction 20 take=1-3",
      story:
        "Now there are 20 stones, and you may take one, two or three. Whoever takes the last stone wins. Going first was best last time. Is it always?",
      smallCase: {
        text: "Try 4 stones. Play it once going first, and once going second.",
        setup: "subtraction 4 take=1-3",
      },
      strip: heapStrip("take=1-3", 12),
      pattern:
        "Whatever the bot takes, your reply can make the two moves add up to 4. Who would like to face a multiple of 4?",
      answer: "Go second.",
      proof: [
        "Answer 1 with 3, 2 with 2, and 3 with 1. Every round then removes exactly 4 stones.",
        "20 is five rounds of 4, and you finish each round, so you take the last stone. When the start is already a losing number, let the other player have it.",
      ],
      reword: (start) => ({ title: `${stonesOf(start).stones} stones` }),
      finish: "win",
      fresh: (random) => `subtraction ${between(random, 21, 30)} take=1-3`,
    },
    {
      slug: "the-magic-total",
      title: "The magic total",
      setup: "subtraction 37 take=1-4",
      story:
        "There are 37 stones, and a move takes from one to four. Whoever takes the last stone wins. Can you find the plan before you play?",
      smallCase: {
        text: "Try 7 stones. What would you like to leave for the bot?",
        setup: "subtraction 7 take=1-4",
      },
      strip: heapStrip("take=1-4", 15),
      pattern:
        "There is just one total that you can always make in a round: the smallest move plus the largest. Which multiple of it is just below 37?",
      answer: "Go first and take 2, leaving 35.",
      proof: [
        "You can always make a round add up to 5: answer 1 with 4, 2 with 3, 3 with 2, and 4 with 1. No other total is safe. You cannot make 4 if the bot takes 4, or 6 if it takes 1.",
        "35 is a multiple of 5, so you leave 30, 25, 20, and so on down to 0.",
      ],
      reword(start) {
        const { stones, round } = stonesOf(start);
        return {
          smallCase: {
            text: "Try 7 stones. What would you like to leave for the bot?",
            setup: `subtraction 7 take=1-${round - 1}`,
          },
          pattern: `There is just one total that you can always make in a round: the smallest move plus the largest. Is ${stones} a multiple of it? If not, which multiple is just below?`,
        };
      },
      finish: "win",
      fresh: (random) => `subtraction ${between(random, 25, 36)} take=1-${between(random, 4, 5)}`,
    },
    {
      slug: "a-mountain-of-stones",
      title: "A mountain of stones",
      setup: "subtraction 2026 take=1-7",
      story:
        "There are 2026 stones, and a move takes from one to seven. Whoever takes the last stone wins. That is a long game, and you need not finish it: just find a plan that cannot fail.",
      smallCase: {
        text: "Keep the rule and shrink the mountain. Try 18 stones.",
        setup: "subtraction 18 take=1-7",
      },
      strip: heapStrip("take=1-7", 18),
      pattern: "A round can always add up to 8. So divide 2026 by 8. Only the remainder matters.",
      answer: "Go first and take 2, leaving 2024.",
      proof: [
        "2026 = 8 × 253 + 2. Take the 2 spare stones, and 253 rounds of 8 are left. Whatever the bot takes, take the rest of that 8.",
        "This works at any size. Add 1 to the largest move, and divide by that. If there is a remainder, go first and take it. If not, go second.",
      ],
      reword(start) {
        const { stones, round } = stonesOf(start);
        return {
          smallCase: {
            text: `Keep the rule and shrink the mountain. Try ${2 * round + 2} stones.`,
            setup: `subtraction ${2 * round + 2} take=1-${round - 1}`,
          },
          pattern: `A round can always add up to ${round}. So divide ${stones} by ${round}. Only the remainder matters.`,
        };
      },
      finish: "win",
      fresh: (random) => `subtraction ${between(random, 70, 99)} take=1-${between(random, 7, 9)}`,
    },
    ...races,
  ],
};
