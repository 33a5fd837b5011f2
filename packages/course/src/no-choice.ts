import { between } from "@lastmove/engine";
import { boardStrip, type Chapter, numberStrip, positionStrip } from "./lesson";
import { sidesOf } from "./numbers";

export const noChoice: Chapter = {
  slug: "no-choice",
  title: "No choice matters",
  idea: "Some games only look like games. Find something that every move changes by exactly one, and count.",
  lessons: [
    {
      slug: "seven-rooks",
      title: "Seven by seven",
      setup: "rooks 7x7",
      story:
        "Take turns to put a rook on a 7×7 board. No two rooks may share a row or a column. Whoever cannot place one loses. Play twice, and count the moves each time.",
      smallCase: { text: "Try 3×3. Go first, and try your hardest to lose.", setup: "rooks 3x3" },
      strip: boardStrip("rooks", ["1x1", "2x2", "3x3", "4x4", "5x5", "6x6"]),
      pattern:
        "Count the rows that have no rook, and the columns that have none. What does one move do to those two numbers?",
      answer: "Go first. The game lasts exactly 7 moves.",
      proof: [
        "Each rook uses up one row and one column, so there can be no more than 7 rooks.",
        "There cannot be fewer, either. While some row and some column are empty, the cell where they cross is free. So there are always 7 moves, and the first player makes moves 1, 3, 5 and 7.",
      ],
      reword: (start) => ({ title: sidesOf(start) }),
      finish: "predict",
      fresh: (random) => {
        const side = between(random, 9, 13);
        return `rooks ${side}x${side}`;
      },
    },
    {
      slug: "the-chessboard",
      title: "The chessboard",
      setup: "rooks 8x8",
      story:
        "The same game on a full chessboard, 8×8. No two rooks may share a row or a column, and whoever cannot place one loses. What if the board were not square?",
      smallCase: {
        text: "Try 2×4. Which runs out first, the rows or the columns?",
        setup: "rooks 2x4",
      },
      strip: boardStrip("rooks", ["2x2", "2x3", "3x3", "3x4", "3x8", "4x5", "5x6", "6x7"]),
      pattern:
        "The game ends when the rows or the columns run out. Is that after an odd or an even number of moves?",
      answer: "Go second. The game lasts exactly 8 moves.",
      proof: [
        "Each rook uses up one row and one column, and there is a move for as long as one of each is left. So there are 8 moves, and the second player makes the even ones.",
        "On a board that is not square, the shorter side runs out first, and its length is the number of moves.",
      ],
      reword: (start) => ({ title: sidesOf(start) }),
      finish: "predict",
      fresh: (random) =>
        random() < 0.5
          ? `rooks ${between(random, 3, 7)}x${between(random, 8, 12)}`
          : `rooks ${between(random, 8, 12)}x${between(random, 3, 7)}`,
    },
    {
      slug: "snap",
      title: "Snap!",
      setup: "chocolate 4x6",
      story:
        "A bar of chocolate is 4 squares by 6. Take turns to pick up one piece and snap it along a groove. Whoever makes the last break wins. Is there a clever way to break it?",
      smallCase: {
        text: "Try 2×3, in two different ways. How many breaks does each take?",
        setup: "chocolate 2x3",
      },
      strip: positionStrip(
        "You break first, on a bar of this size. Mark the bars on which you lose.",
        "chocolate",
        ["1x2", "1x3", "2x2", "1x5", "2x3", "3x3", "3x4", "3x5"],
      ),
      pattern: "Do not look at the shapes. Just count the pieces after each break.",
      answer: "Go first. The game lasts exactly 23 moves.",
      proof: [
        "Every break turns one piece into two, so the number of pieces goes up by exactly 1.",
        "It starts at 1 and ends at 24, when every square is on its own. That takes 23 breaks, however you make them, and 23 is odd.",
      ],
      finish: "predict",
      fresh: (random) => `chocolate ${between(random, 3, 6)}x${between(random, 7, 9)}`,
    },
    {
      slug: "the-game-of-twos",
      title: "The game of 2's",
      setup: "twos 420",
      warmUps: ["twos 22", "twos 28"],
      story:
        "From a pile of coins, remove the largest power of 2 (1, 2, 4, 8, 16, …) that is smaller than the pile. Or, if the pile is even, you may halve it. Whoever leaves 1 coin wins. Try 22 and 28, then 420.",
      smallCase: {
        text: "Try 12, and press Binary. It writes the pile as a sum of 1, 2, 4, 8, …: 12 is 8 + 4, so it is 1100. Watch what each move does to those digits.",
        setup: "twos 12",
      },
      strip: numberStrip(
        "It is your turn, with this many coins. Mark the piles from which you lose.",
        2,
        13,
        (pile) => `twos ${pile}`,
      ),
      pattern:
        "In binary, removing the power rubs out the first 1, and halving rubs out a 0 at the very end. How many of each can be rubbed out?",
      answer: "Go first. The game lasts exactly 5 moves.",
      proof: [
        "420 is 256 + 128 + 32 + 4, so in binary it is 110100100. It has four 1s, and two 0s at the end. The 0s in between do not count: they vanish when the 1 in front of them goes.",
        "Each move rubs out the first 1, or a 0 at the very end. (When only one 1 is left, both moves just halve the pile.) The game ends at a single 1, so three 1s and two 0s must go, in any order. That is 5 moves.",
        "For any pile, add the number of 1s to the number of final 0s, and take away 1. So 22, which is 10110, lasts 3 moves, and 28, which is 11100, lasts 4.",
      ],
      flaws: [
        {
          claim: "Whoever faces an odd pile loses, because an odd pile cannot be halved.",
          task: "Some odd piles do lose. Find one that does not: move first, and win.",
          setups: ["twos 5", "twos 7", "twos 9", "twos 15"],
          learnerStarts: true,
          refutation:
            "An odd pile still has a move. From 5 or 9, it even wins at once. What counts is how many 1s the pile has in binary.",
        },
        {
          claim: "Whoever faces 4 coins wins at once: 4 is a power of 2, so just remove them all.",
          task: "Let the bot face 4 coins, and beat it.",
          setups: ["twos 4"],
          learnerStarts: false,
          refutation:
            "The power that you remove must be smaller than the pile. So 4 can only become 2, and then 1. The game ends at 1, never at 0.",
        },
      ],
      finish: "predict",
      fresh: (random) => `twos ${between(random, 29, 63) * 2 ** between(random, 0, 3)}`,
    },
  ],
};
