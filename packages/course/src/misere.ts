import { between } from "@lastmove/engine";
import { type Chapter, heapStrip, raceStrip } from "./lesson";
import { raceOf, stonesOf } from "./numbers";

export const misere: Chapter = {
  slug: "misere",
  title: "Last move loses",
  idea: "Turn the ending upside down. The plan survives, if you aim at a new target.",
  lessons: [
    {
      slug: "the-last-stone-is-hot",
      title: "The last stone is hot",
      setup: "subtraction 28 take=1-3 misere",
      story:
        "There are 28 stones, and a move takes one, two or three. But the last stone is red hot: whoever has to take it loses.",
      smallCase: {
        text: "Try 4 stones. How many do you want the bot to face?",
        setup: "subtraction 4 take=1-3 misere",
      },
      strip: heapStrip("take=1-3 misere", 13),
      pattern:
        "Now you want to leave exactly 1 stone. Rounds of 4 still work, so what do you want to leave before that?",
      answer: "Go first and take 3, leaving 25.",
      proof: [
        "Put the hot stone aside in your mind. Whoever takes the last of the other 27 wins, and that is a game you know: leave a multiple of 4.",
        "Counting the hot stone again, you leave 25, 21, 17, 13, 9, 5 and 1. The bot has to take that one.",
      ],
      finish: "win",
      fresh: (random) => `subtraction ${between(random, 17, 27)} take=1-3 misere`,
    },
    {
      slug: "leave-them-one",
      title: "Leave them one",
      setup: "subtraction 47 take=1-4 misere",
      story:
        "There are 47 stones, and a move takes from one to four. Whoever takes the last stone loses. Try to work out your first move before you touch the board.",
      smallCase: {
        text: "Try 6 stones. Is there any good move for the player who starts?",
        setup: "subtraction 6 take=1-4 misere",
      },
      strip: heapStrip("take=1-4 misere", 16),
      pattern:
        "The losing numbers start at 1 and go up in fives. Which of them can you reach from 47?",
      answer: "Go first and take 1, leaving 46.",
      proof: [
        "46 is 1 more than a multiple of 5. Make every round add up to 5, and that stays true: 41, 36, 31, and so on.",
        "In the end you leave 6, and then 1. The bot must take it.",
      ],
      reword: (start) => ({
        pattern: `The losing numbers start at 1 and go up in fives. Is ${stonesOf(start).stones} one of them? If not, which of them can you reach?`,
      }),
      finish: "win",
      fresh: (random) => `subtraction ${between(random, 26, 39)} take=1-4 misere`,
    },
    {
      slug: "the-cliff",
      title: "The cliff",
      setup: "race 0 to=64 add=1-5 misere",
      story:
        "The counter starts at 0, and a move adds from 1 to 5. At 64 there is a cliff: whoever reaches or passes 64 falls off, and loses.",
      smallCase: {
        text: "Start at 59. Where is the best place to stand?",
        setup: "race 59 to=64 add=1-5 misere",
      },
      strip: raceStrip("to=64 add=1-5 misere", 50, 63),
      pattern:
        "Whoever lands on 63 wins, so this is an ordinary race to 63. Count back from there in sixes.",
      answer: "Go first and add 3, making 3.",
      proof: [
        "If you land on 63, every move the bot has goes over the cliff. Rounds can add up to 6, so you are sure of 63 once you land on 57, and sure of 57 once you land on 51.",
        "Keep counting back and you arrive at 3. So land on 3, 9, 15, and so on up to 63.",
      ],
      reword(start) {
        const { finish } = raceOf(start);
        return {
          smallCase: {
            text: `Start at ${finish - 5}. Where is the best place to stand?`,
            setup: `race ${finish - 5} to=${finish} add=1-5 misere`,
          },
          pattern: `Whoever lands on ${finish - 1} wins, so this is an ordinary race to ${finish - 1}. Count back from there in sixes.`,
        };
      },
      finish: "win",
      fresh: (random) => `race 0 to=${between(random, 31, 47)} add=1-5 misere`,
    },
  ],
};
