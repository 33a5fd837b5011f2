import { between, oneOf } from "@lastmove/engine";
import { type Lesson, positionStrip } from "./lesson";

/** The end of "What a game is worth": under misère, games of equal value can differ. */
export const spoilt: Lesson = {
  slug: "the-scales-break",
  title: "The scales break",
  setup: "kayles 8 misere",
  warmUps: ["kayles 4 misere"],
  story:
    "Kayles again: knock out one stone, or two side by side, anywhere in a row. But now whoever takes the last stone loses. A row of 4 is worth 1, and a row of 8 is worth 1 too. Play one, then the other. Are they still the same game in disguise?",
  smallCase: {
    text: "Try rows of 3 and 3, going second. Copy the bot for as long as you dare. When must you stop?",
    setup: "kayles 3 3 misere",
  },
  strip: positionStrip(
    "It is your turn, with these rows, and whoever takes the last stone loses. Mark the positions from which you lose.",
    "kayles",
    ["1", "2", "3", "1 1", "1 2", "1 3", "1 1 1", "4", "2 2", "2 3", "3 3"],
    "misere",
  ),
  pattern:
    "Rows of up to 3 still play like Nim heaps. Break the long row into short ones, so that all is balanced. Keep balancing, until that would leave only single stones. Then leave an odd number of them instead.",
  answer: "Go first and take 2 from the 8, leaving 3 and 3.",
  proof: [
    "Whoever faces a row of 4 loses. Whatever they leave, you can cut it down to a single stone, and they must take that.",
    "But whoever faces a row of 8 wins. Leave two equal rows, and copy the bot until copying would leave only single stones. Then leave an odd number of them instead.",
    "So two games of the same value have different winners. Values rest on one fact: whoever has no move loses. Turn that upside down, and they no longer tell you who wins. Short rows can be rescued by changing the ending, but for games in general nobody knows a rule as simple as adding values.",
    "That is the whole toolkit: try small cases, work backwards, look for a pattern or a mirror, and find the values. When you have finished here, try it on a fresh game, whose secret nobody has told you.",
  ],
  flaws: [
    {
      claim:
        "Rows of 1 and 1 are worth 0 together, and when the last stone loses, whoever starts on them wins. Rows of 2 and 2 are worth 0 together as well. So whoever starts on those wins too.",
      task: "Let the bot start on rows of 2 and 2, and beat it.",
      setups: ["kayles 2 2 misere"],
      learnerStarts: false,
      refutation:
        "If the bot takes a whole row, take one stone. If it takes one stone, take the other row. Either way it is left with the last stone. Equal values do not mean equal games when the last move loses.",
    },
  ],
  finish: "win",
  fresh: (random) =>
    `kayles ${between(random, 6, 7)} ${oneOf(random, ["2 2", "3 2", "3 3"])}${oneOf(random, ["", " 1"])} misere`,
};
