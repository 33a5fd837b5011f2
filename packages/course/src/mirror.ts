import { between, FREE, HOLE, oneOf, type Random, writeGrid } from "@lastmove/engine";
import { boardStrip, type Chapter, numberStrip, positionStrip } from "./lesson";
import { cardsOf } from "./numbers";

/** A board with a hole somewhere and another at its mirror image, and none at its centre. */
function mirroredBoard(random: Random, rows: number, columns: number): string {
  const last = rows * columns - 1;
  const hole = between(random, 0, Math.floor((last - 1) / 2));
  const cells = Array.from({ length: last + 1 }, (_, cell) =>
    cell === hole || cell === last - hole || 2 * cell === last ? HOLE : FREE,
  );
  return writeGrid({ rows, columns, cells: cells.join("") });
}

const TWO_HEAPS = "It is your turn, with these two heaps. Mark the positions from which you lose.";

export const mirror: Chapter = {
  slug: "mirror",
  title: "Mirror",
  idea: "If you can always copy your opponent, you can never be the one who runs out of moves.",
  lessons: [
    {
      slug: "copycat",
      title: "Copycat",
      setup: "nim 10 10",
      story:
        "There are two heaps of 10 stones. On your turn, take as many as you like, but from one heap only. Whoever takes the last stone wins. This game is called Nim.",
      smallCase: {
        text: "Try two heaps of 2. Go first, and watch what the bot does.",
        setup: "nim 2 2",
      },
      strip: positionStrip(TWO_HEAPS, "nim", [
        "1 1",
        "1 2",
        "2 2",
        "1 3",
        "2 3",
        "3 3",
        "3 4",
        "4 4",
      ]),
      pattern:
        "Equal heaps lose. Once the bot has made them unequal, how can you make them equal again?",
      answer: "Go second.",
      proof: [
        "Whatever the bot takes from one heap, take the same from the other. You always can, because the heaps were equal before its move.",
        "So after each move by the bot, you have a move. You always have a reply, so the last stone is yours.",
      ],
      finish: "win",
      fresh: (random) => {
        const size = between(random, 11, 15);
        return `nim ${size} ${size}`;
      },
    },
    {
      slug: "level-them",
      title: "Level them",
      setup: "nim 12 17",
      story:
        "Nim again, but with heaps of 12 and 17. Take as many as you like from one heap. Whoever takes the last stone wins. Copying will not work straight away.",
      smallCase: {
        text: "Try heaps of 1 and 3. Only one of the four moves wins.",
        setup: "nim 1 3",
      },
      strip: positionStrip(TWO_HEAPS, "nim", [
        "2 5",
        "5 5",
        "4 5",
        "6 1",
        "6 6",
        "7 6",
        "8 8",
        "9 3",
      ]),
      pattern:
        "You know a position that loses for the player who faces it. Can you give it to the bot in one move?",
      answer: "Go first and take 5 from heap 2, leaving 12.",
      proof: [
        "Now the heaps are equal and it is the bot's turn, so you are the copycat.",
        "No other move wins. Anything else leaves unequal heaps, and then the bot levels them and copies you.",
      ],
      finish: "win",
      fresh: (random) => `nim ${between(random, 6, 10)} ${between(random, 11, 15)}`,
    },
    {
      slug: "take-the-centre",
      title: "Take the centre",
      setup: "tokens 5x5",
      story:
        "Take turns to put a token on a free cell of a 5×5 board. Whoever fills the last cell wins. Counting tells you who wins. Can you also find a plan that needs no counting?",
      smallCase: {
        text: "Try 3×3. Give each cell a partner on the opposite side. Which cell has none?",
        setup: "tokens 3x3",
      },
      strip: boardStrip("tokens", ["1x2", "1x3", "2x2", "2x3", "3x3", "3x4", "3x5", "4x4"]),
      pattern:
        "Spin the board half a turn. Every cell swaps places with a partner, except one. Take that one.",
      answer: "Go first and put a token on c3. The game lasts exactly 25 moves.",
      proof: [
        "With the centre taken, every free cell has a partner straight across the centre: its mirror image. (It is a mirror through a point, not a flip from left to right.) Wherever the bot plays, play the partner. It is always free, because cells fill up in pairs.",
        "To be honest, any moves at all would win here, since 25 is odd. But the mirror also works in games where counting does not. The next lesson is one.",
      ],
      picture: "symmetry",
      reword: () => ({
        title: "Find the partners",
        smallCase: {
          text: "Try 2×3. Give each cell a partner on the opposite side. Is any left over?",
          setup: "tokens 2x3",
        },
        pattern:
          "Spin the board half a turn. Every free cell swaps places with a partner, and none is left over. Which player always has a reply?",
      }),
      finish: "predict",
      fresh: (random) =>
        `tokens ${mirroredBoard(random, between(random, 3, 7), between(random, 4, 7))}`,
    },
    {
      slug: "dominoes",
      title: "Dominoes",
      setup: "cram 6x6",
      story:
        "Take turns to lay a domino on a 6×6 board, covering two free cells side by side. Whoever cannot lay one loses. Lonely cells can be left over, so counting will not help.",
      smallCase: {
        text: "Try 2×4, going second. What is the mirror image of the bot's domino?",
        setup: "cram 2x4",
      },
      strip: boardStrip("cram", ["1x2", "2x2", "2x3", "2x4", "2x5", "3x4", "4x4"]),
      pattern:
        "The centre of this board is a point, not a cell. Can any domino overlap its own mirror image?",
      answer: "Go second.",
      proof: [
        "Answer each domino with its image: the place where it would lie if you spun the board half a turn. After each of your moves, the board looks the same upside down.",
        "So if the bot finds two free cells, their images were free too. Could its own domino have covered one of them? Only if a cell lay side by side with its image, and on 6×6 none does. So you always have a move.",
      ],
      finish: "win",
      fresh: (random) => `cram ${mirroredBoard(random, oneOf(random, [4, 6]), 6)}`,
    },
    {
      slug: "a-hole-in-the-middle",
      title: "A hole in the middle",
      setup: "cram ...../...../..#../...../.....",
      story:
        "Dominoes again, on a 5×5 board with its centre cell cut out. Whoever cannot lay a domino loses. Does the hole spoil the mirror, or save it?",
      smallCase: { text: "Try a ring of 8 cells, going second.", setup: "cram .../.#./..." },
      strip: {
        question:
          "You move first on a single row of this many cells, or on the same row with its centre cut out (○). Mark the rows on which you lose.",
        cells: [3, 5, 7].flatMap((length) => [
          { label: `${length}`, setup: `cram 1x${length}` },
          {
            label: `${length} ○`,
            setup: `cram ${FREE.repeat(length >> 1)}${HOLE}${FREE.repeat(length >> 1)}`,
          },
        ]),
      },
      pattern:
        "A domino on the centre cell would overlap its own image, so it could not be copied. But can anyone play there?",
      answer: "Go second.",
      proof: [
        "Copying fails only when a domino overlaps its own image. On 5×5, that happens only when it covers the centre, the one cell that is its own image.",
        "The centre is gone, so every domino has an image that is apart from it, and free. Play that image each time, and you never run out of moves.",
      ],
      finish: "win",
      fresh: (random) => `cram ${mirroredBoard(random, 5, oneOf(random, [5, 7]))}`,
    },
    {
      slug: "a-false-mirror",
      title: "A false mirror",
      setup: "pick 1-20",
      story:
        "Cards numbered 1 to 20 lie face up. Take turns to pick one. When all are gone, the larger total wins. It looks as if the second player could pair the cards up and keep level. Be careful!",
      smallCase: {
        text: "Try the cards 1 to 4. What is the best that each player can do?",
        setup: "pick 1-4",
      },
      strip: numberStrip(
        "The cards are 1 to 6. The bot starts by taking this card. Mark the cards after which you lose, even with your best play.",
        1,
        6,
        (card) => `pick ${[1, 2, 3, 4, 5, 6].filter((other) => other !== card)} sums=0,${card}`,
      ),
      pattern:
        "Forget the mirror, and be greedy. If both players always take the largest card, who gains in each round, and by how much?",
      answer: "Go first and take the 20. Best play ends 110 to 100.",
      proof: [
        "Always take the largest card. In each round the bot's card is then smaller than yours by at least 1. There are ten rounds, so you finish at least 10 ahead.",
        "If the bot is greedy too, it holds you to exactly that. A mirror makes sure that you have a move, which is no use when it is the total that counts. What would change if the second player were given a head start?",
      ],
      flaws: [
        {
          claim:
            "The second player can always draw. Just answer each card with its partner: 20 with 1, 19 with 2, and so on. Every pair adds up to 21, so the totals come out equal.",
          task: "This bot believes it, and plays just like that. Beat it, by as much as you can.",
          setups: ["pick 1-20"],
          learnerStarts: true,
          level: "pairing",
          refutation:
            "Each player gets one card of each pair, but not the same total. Take the larger card of every pair, and it ends 155 to 55.",
        },
      ],
      reword(start) {
        const { rounds, headStart } = cardsOf(start);
        return {
          pattern: `Forget the mirror, and be greedy. If both players always take the largest card, how much does the first player gain in ${rounds} rounds? Is that more than the other's head start of ${headStart}?`,
        };
      },
      finish: "win",
      // The second player's head start is within 1 of what greed gains, so a single slip loses the win.
      fresh: (random) => {
        const rounds = between(random, 4, 7);
        return `pick 1-${2 * rounds} sums=0,${rounds + oneOf(random, [-1, 1])}`;
      },
    },
  ],
};
