import { type RegisteredSolver, registerSolver } from "../solving/solvable";
import { chocolateSolver } from "./chocolate/solver";
import { cramSolver } from "./cram/solver";
import { customSolver } from "./custom/solver";
import { divideSolver } from "./divide/solver";
import { nimSolver } from "./nim/solver";
import { pickSolver } from "./pick/solver";
import { raceSolver } from "./race/solver";
import { rooksSolver } from "./rooks/solver";
import { subtractionSolver } from "./subtraction/solver";
import { tokensSolver } from "./tokens/solver";
import { twosSolver } from "./twos/solver";

/** Kept apart from the list of rules, so that a page can load the rules alone. */
export const SOLVERS: readonly RegisteredSolver[] = [
  registerSolver(nimSolver),
  registerSolver(subtractionSolver),
  registerSolver(raceSolver),
  registerSolver(divideSolver),
  registerSolver(cramSolver),
  registerSolver(chocolateSolver),
  registerSolver(twosSolver),
  registerSolver(rooksSolver),
  registerSolver(tokensSolver),
  registerSolver(pickSolver),
  registerSolver(customSolver),
];
