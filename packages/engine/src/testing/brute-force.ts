import { each, readSetup, unwrap } from "../index";
import { solve } from "../solver";

export const positionOf = (setup) => unwrap(readSetup(setup));
export const verdictOf = (setup, options = {}) => unwrap(solve(setup, options));
export const movesOf = (position) => [...each(position.moves)];
export const after = (position, move) => unwrap(position.play(move)).position;

function memoised(decide) {
  const memory = new Map();
  return (position) => {
    const { setup } = position;
    if (!memory.has(setup)) memory.set(setup, decide(position));
    return memory.get(setup);
  };
}

/** Plain search through the rules alone. It shares nothing with the solvers. */
export const bruteOutcome = memoised((position) => {
  if (position.ending) return position.ending;
  const outcomes = movesOf(position).map((move) => bruteOutcome(after(position, move)));
  return outcomes.includes("loss") ? "win" : outcomes.includes("draw") ? "draw" : "loss";
});

export const bruteGrundy = memoised((position) => {
  const values = movesOf(position).map((move) => bruteGrundy(after(position, move)));
  let least = 0;
  while (values.includes(least)) least++;
  return least;
});

export const bruteWinningMoves = (position) =>
  movesOf(position).filter((move) => bruteOutcome(after(position, move)) === "loss");
