import { splittingSolver } from "../../solving/splitting/solver";
import { DAWSON, dawson } from "./rules";

export const dawsonSolver = splittingSolver(dawson, () => DAWSON);
