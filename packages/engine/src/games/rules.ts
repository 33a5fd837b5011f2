import { type RegisteredRules, register } from "../rules/register";
import { chocolate } from "./chocolate/rules";
import { cram } from "./cram/rules";
import { custom } from "./custom/rules";
import { divide } from "./divide/rules";
import { nim } from "./nim/rules";
import { pick } from "./pick/rules";
import { race } from "./race/rules";
import { rooks } from "./rooks/rules";
import { subtraction } from "./subtraction/rules";
import { tokens } from "./tokens/rules";
import { twos } from "./twos/rules";

/** Every game, in the order that the home page shows them. */
export const RULES: readonly RegisteredRules[] = [
  register(nim),
  register(subtraction),
  register(race),
  register(divide),
  register(cram),
  register(chocolate),
  register(twos),
  register(rooks),
  register(tokens),
  register(pick),
  register(custom),
];
