import { between } from "@lastmove/engine";
import { type Chapter, heapStrip } from "./lesson";
import { stonesOf } from "./numbers";

export const backwards: Chapter = {
  slug: "backwards",
  title: "Work backwards",
  idea: "A position wins if some move leads to a losing one. If none does, it loses. Start at the end, and this tells you everything.",
  lessons: [
    {
      slug: "no-threes",
      title: "No threes",
      setup: "subtraction 30 take=1,2,4",
      story:
        "There are 30 stones. You may take one, two or four, but never three. Whoever takes the last stone wins. No single total works for every round now.",
      smallCase: {
        text: "Try 6 stones, going second. Find an answer to each of the bot's three moves.",
        setup: "subtraction 6 take=1,2,4",
      },
      strip: heapStrip("take=1,2,4", 12),
      pattern:
        "The losing numbers are the multiples of 3. A round need not add up to 3 exactly: 6 will do just as well.",
      answer: "Go second.",
      proof: [
        "None of 1, 2 and 4 is a multiple of 3. So from a multiple of 3, the bot can never leave another one.",
        "You always can: what it leaves is 1 or 2 more than a multiple of 3, and you take that 1 or 2. So only you ever leave a multiple of 3, and 0 is one of them.",
      ],
      finish: "win",
      fresh: (random) => `subtraction ${between(random, 19, 29)} take=1,2,4`,
    },
    {
      slug: "no-twos",
      title: "No twos",
      setup: "subtraction 31 take=1,3,4",
      story:
        "There are 31 stones. You may take one, three or four, but never two. Whoever takes the last stone wins. This time the pattern is harder to guess.",
      smallCase: {
        text: "Try just 2 stones. What can the first player do?",
        setup: "subtraction 2 take=1,3,4",
      },
      strip: heapStrip("take=1,3,4", 16),
      pattern:
        "The losing numbers are 0, 2, 7, 9, 14, 16, … Write them in rows of 7. What do you see?",
      answer: "Go first and take 1, leaving 30. Taking 3 works too.",
      proof: [
        "Divide by 7, and call a number safe to leave if the remainder is 0 or 2: these are the losing numbers, and you want the bot to get them. From remainder 0, a move gives remainder 6, 4 or 3. From remainder 2, it gives 1, 6 or 5. So nobody can go from one safe number to another.",
        "From any other number you can reach a safe one. With remainder 1 or 3, take 1. With remainder 5, take 3. With remainder 4 or 6, take 4.",
        "30 is safe. Keep leaving safe numbers, and you are the one who leaves 0.",
      ],
      finish: "win",
      fresh: (random) => `subtraction ${between(random, 20, 30)} take=1,3,4`,
    },
    {
      slug: "stuck",
      title: "Stuck",
      setup: "subtraction 52 take=2,3,5",
      story:
        "There are 52 stones, and you may take two, three or five. A single stone cannot be taken, so the rule is now: whoever cannot move loses.",
      smallCase: {
        text: "Try 6 stones. You do not have to take them all to win.",
        setup: "subtraction 6 take=2,3,5",
      },
      strip: heapStrip("take=2,3,5", 16),
      pattern:
        "The losing numbers come in pairs: 0 and 1, then 7 and 8, then 14 and 15. Which pair is just below 52?",
      answer: "Go first and take 2, leaving 50. Taking 3 works too.",
      proof: [
        "Divide by 7, and call a number safe to leave if the remainder is 0 or 1. From a safe number, taking 2, 3 or 5 always gives a remainder from 2 to 6, which is not safe.",
        "From there you can get back. With remainder 2 or 3, take 2. With remainder 4, take 3. With remainder 5 or 6, take 5.",
        "So you leave safe numbers all the way down to 1 or 0, where the bot is stuck.",
      ],
      reword: (start) => ({
        pattern: `The losing numbers come in pairs: 0 and 1, then 7 and 8, then 14 and 15. Is ${stonesOf(start).stones} in a pair? If not, which pair is just below it?`,
      }),
      finish: "win",
      fresh: (random) => `subtraction ${between(random, 28, 41)} take=2,3,5`,
    },
  ],
};
