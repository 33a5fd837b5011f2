import { splittingSolver } from "../../solving/splitting/solver";
import { KAYLES, kayles } from "./rules";

export const kaylesSolver = splittingSolver(kayles, () => KAYLES);
