import { splittingSolver } from "../../solving/splitting/solver";
import { octal } from "./rules";

export const octalSolver = splittingSolver(octal, ({ code }) => code);
