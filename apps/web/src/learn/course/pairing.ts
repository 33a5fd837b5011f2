import { between } from "@lastmove/engine";
import { type Chapter, heapStrip, raceStrip } from "./lesson";

export const pairing: Chapter = {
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
      finish: "win",
      fresh: (random) => `subtraction ${between(random, 70, 99)} take=1-${between(random, 7, 9)}`,
    },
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
      finish: "win",
      fresh: (random) => {
        const most = between(random, 7, 9);
        return `race 0 to=${(most + 1) * between(random, 5, 7) + between(random, 0, 2)} add=1-${most}`;
      },
    },
  ],
};
