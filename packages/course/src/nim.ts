import { between, listed } from "@lastmove/engine";
import { type Chapter, numberStrip, positionStrip } from "./lesson";
import { bundlesOf, heapsOf } from "./numbers";

const THREE_HEAPS =
  "It is your turn, with these three heaps. Mark the positions from which you lose.";

export const nim: Chapter = {
  slug: "nim",
  title: "Nim and its disguises",
  idea: "With three heaps the mirror is hidden inside the numbers. Once you can see it, many other games turn out to be Nim.",
  lessons: [
    {
      slug: "three-heaps",
      title: "Three heaps",
      setup: "nim 3 4 5",
      story:
        "There are heaps of 3, 4 and 5 stones. Take as many as you like from one heap. Whoever takes the last stone wins. There are twelve first moves. Does any of them win?",
      smallCase: {
        text: "Try 1, 2 and 3, going second. Whatever the bot does, can you leave just two equal heaps?",
        setup: "nim 1 2 3",
      },
      strip: positionStrip(THREE_HEAPS, "nim", [
        "1 1 1",
        "1 1 2",
        "1 2 2",
        "1 2 3",
        "1 2 4",
        "1 3 4",
        "1 4 5",
        "2 3 4",
      ]),
      pattern:
        "Split each heap into bundles of 4, 2 and 1, using each size at most once: 3 is 2 + 1, and 5 is 4 + 1. In 1, 2, 3 and in 1, 4, 5, how many bundles of each size are there?",
      answer: "Go first and take 2 from heap 1, leaving 1.",
      proof: [
        "Split each heap into bundles of 1, 2, 4, 8, …, using each size at most once. That is writing it in binary. Call a position balanced if there is an even number of bundles of every size. Mathematicians say that its nim-sum is 0.",
        "3, 4, 5 has two 4s and two 1s, but only one 2. Take the 2, and it is balanced.",
        "Any move by the bot changes the bundles of just one heap, so some size now appears an odd number of times. You can always repair that: find the largest such size, choose a heap that has that bundle, and shrink the heap until all is balanced again. The empty table is balanced, so you are the one who leaves it.",
      ],
      finish: "win",
      fresh: (random) =>
        `nim ${between(random, 2, 3)} ${between(random, 5, 6)} ${between(random, 6, 7)}`,
    },
    {
      slug: "bigger-heaps",
      title: "Bigger heaps",
      setup: "nim 7 11 13",
      story:
        "Nim with heaps of 7, 11 and 13. Take as many as you like from one heap, and whoever takes the last stone wins. Is there a winning move? Is there more than one?",
      smallCase: {
        text: "Try 3, 5 and 7. Which size of bundle appears an odd number of times, and which heaps have it?",
        setup: "nim 3 5 7",
      },
      strip: positionStrip(THREE_HEAPS, "nim", [
        "2 4 6",
        "2 5 6",
        "2 5 7",
        "3 4 7",
        "3 5 6",
        "3 5 7",
        "4 8 12",
        "5 8 12",
      ]),
      pattern:
        "7 is 4 + 2 + 1, 11 is 8 + 2 + 1, and 13 is 8 + 4 + 1. Count the bundles of each size.",
      answer:
        "Go first and take 1 from heap 1, leaving 6. Taking 1 from either other heap works too.",
      proof: [
        "There are two 8s, two 4s and two 2s, but three 1s. Only the 1s are out of balance, and every heap has one, so take a single stone from any heap.",
        "In any game of Nim, there is one winning move for each heap that has a bundle of the largest size that is out of balance. Then keep balancing after every move by the bot.",
      ],
      reword(start) {
        const sums = heapsOf(start).map((heap) => `${heap} is ${bundlesOf(heap)}`);
        return {
          pattern: `${listed(sums, "and")}. Count the bundles of each size.`,
        };
      },
      finish: "win",
      fresh: (random) =>
        `nim ${between(random, 4, 6)} ${between(random, 8, 11)} ${between(random, 12, 15)}`,
    },
    {
      slug: "the-divide-game",
      title: "The Divide game",
      setup: "divide 200 400 800",
      warmUps: ["divide 3 4"],
      story:
        "Divide one number by 2, 3, 4, 5 or 6, and round down. A 0 is wiped away, and whoever wipes away the last number wins. Try 3 and 4 first, then 200, 400 and 800.",
      smallCase: {
        text: "Try a single 6. Every move leaves 1, 2 or 3. What happens then?",
        setup: "divide 6",
      },
      strip: numberStrip(
        "It is your turn, and only this number is left. Mark the numbers from which you lose.",
        1,
        14,
        (number) => `divide ${number}`,
      ),
      pattern:
        "Give each number a value, which is the size of the Nim heap that it plays like. To find it, take the smallest of 0, 1, 2, 3 that is not the value of a number it can move to. A wiped number has value 0, so 1 has value 1. Next, 2 can move to 1 or be wiped, with values 1 and 0, so its value is 2. Carry on: 3 has value 2; 4 and 5 have value 3; and 6 to 11 have value 0. Then 12 to 23 have value 1, and 24 to 47 have value 2. Is it starting again?",
      answer: "Go second.",
      proof: [
        "To find a number's value, keep dividing it by 12, rounding down, until it is below 12. What is left is its first digit in base 12. A 1 gives value 1; 2 or 3 gives value 2; 4 or 5 gives value 3; and anything else gives 0. Check that each of these ranges can reach every smaller value, but never its own.",
        "That is just how a Nim heap behaves: it can shrink to any smaller size, but cannot stay the same. So each number is a Nim heap in disguise, and its value is that heap's size. Play Nim with the values. If the bot ever raises a value, simply bring it back down. The next chapter does the same for other games.",
        "Dividing by 12 twice turns 200, 400 and 800 into 1, 2 and 5, so their values are 1, 2 and 3. Nim with 1, 2, 3 is balanced, so whoever starts loses. In the warm-up, 3 and 4 have values 2 and 3: halve the 4, and the values are equal.",
      ],
      finish: "win",
      fresh: (random) =>
        `divide ${between(random, 12, 70)} ${between(random, 72, 199)} ${between(random, 290, 850)}`,
    },
  ],
};
