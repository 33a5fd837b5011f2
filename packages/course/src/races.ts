import { between } from "@lastmove/engine";
import { type Lesson, raceStrip } from "./lesson";
import { raceOf } from "./numbers";

/** The second half of "Pair up the moves": the same idea on a track. */
export const races: readonly Lesson[] = [
  {
    slug: "race-to-21",
    title: "Race to 21",
    setup: "race 0 to=21 add=1-4",
    story:
      "You and the bot share one counter, which starts at 0. On your turn, move it on by 1, 2, 3 or 4. Whoever reaches 21 wins.",
    smallCase: {
      text: "Start near the end, at 16. Would you like it to be your turn?",
      setup: "race 16 to=21 add=1-4",
    },
    strip: raceStrip("to=21 add=1-4", 9, 20),
    pattern:
      "Whoever lands on 16 can reach 21 next time. So this is really a race to 16. Which square makes sure of 16?",
    answer: "Go first and add 1, making 1.",
    proof: [
      "Make each round add up to 5. Then you land on 1, 6, 11, 16 and 21.",
      "It is the stone game in disguise. Think of the 21 steps to the finish as 21 stones, and of each move as taking some away.",
    ],
    reword(start) {
      const { finish, round } = raceOf(start);
      const goal = finish - round;
      return {
        title: `Race to ${finish}`,
        smallCase: {
          text: `Start near the end, at ${goal}. Would you like it to be your turn?`,
          setup: `race ${goal} to=${finish} add=1-4`,
        },
        pattern: `Whoever lands on ${goal} can reach ${finish} next time. So this is really a race to ${goal}. Which square makes sure of ${goal}?`,
      };
    },
    finish: "win",
    fresh: (random) => `race 0 to=${between(random, 22, 34)} add=1-4`,
  },
  {
    slug: "race-to-50",
    title: "Race to 50",
    setup: "race 0 to=50 add=1-6",
    story:
      "The counter starts at 0, and a move adds any number from 1 to 6, like a die that you may set as you please. Whoever reaches 50 wins.",
    smallCase: {
      text: "Start at 40. Which square do you want to land on?",
      setup: "race 40 to=50 add=1-6",
    },
    strip: raceStrip("to=50 add=1-6", 35, 49),
    pattern: "Count back from 50 in sevens: 43, 36, 29, … Where do you end up?",
    answer: "Go first and add 1, making 1.",
    proof: [
      "Each round can add up to 7, and 50 is 1 more than a multiple of 7. So land on every number that is 1 more than a multiple of 7: 1, 8, 15, 22, 29, 36, 43, 50.",
      "The bot can never land on one of them, because they are 7 apart and it can add at most 6.",
    ],
    reword(start) {
      const { finish } = raceOf(start);
      return {
        title: `Race to ${finish}`,
        smallCase: {
          text: `Start at ${finish - 10}. Which square do you want to land on?`,
          setup: `race ${finish - 10} to=${finish} add=1-6`,
        },
        pattern: `Count back from ${finish} in sevens: ${finish - 7}, ${finish - 14}, ${finish - 21}, … Where do you end up?`,
      };
    },
    finish: "win",
    fresh: (random) => `race 0 to=${between(random, 37, 49)} add=1-6`,
  },
  {
    slug: "race-to-100",
    title: "Race to 100",
    setup: "race 0 to=100 add=1-9",
    story:
      "The counter starts at 0, and a move adds from 1 to 9. Whoever reaches 100 wins. A head start sounds useful in a race. Is it?",
    smallCase: { text: "Try the same race, but only to 10.", setup: "race 0 to=10 add=1-9" },
    strip: raceStrip("to=100 add=1-9", 79, 99),
    pattern:
      "You want to land on 90, and before that on 80, 70, … Can the first move land on one of those?",
    answer: "Go second.",
    proof: [
      "The bot's first move lands between 1 and 9. Top it up to 10. Its next lands between 11 and 19. Top it up to 20.",
      "You land on every multiple of 10, and 100 is one of them.",
    ],
    reword(start) {
      const { finish, round } = raceOf(start);
      return {
        title: `Race to ${finish}`,
        smallCase: {
          text: `Try the same race, but only to ${round}.`,
          setup: `race 0 to=${round} add=1-${round - 1}`,
        },
        pattern: `You want to land on ${finish - round}, and before that on ${finish - 2 * round}, ${finish - 3 * round}, … Can the first move land on one of those?`,
      };
    },
    finish: "win",
    fresh: (random) => {
      const most = between(random, 7, 9);
      return `race 0 to=${(most + 1) * between(random, 5, 7) + between(random, 0, 2)} add=1-${most}`;
    },
  },
];
