import { splittingSolver } from "../../solving/splitting/solver";
import { grundy, UNEQUAL_SPLIT } from "./rules";

export const grundySolver = splittingSolver(grundy, () => UNEQUAL_SPLIT);
