import { type RegisteredRules, register } from "../rules/register";
import { chocolate } from "./chocolate/rules";
import { chomp } from "./chomp/rules";
import { cram } from "./cram/rules";
import { customOfAnySize } from "./custom/any-size";
import { dawson } from "./dawson/rules";
import { divide } from "./divide/rules";
import { domineering } from "./domineering/rules";
import { euclid } from "./euclid/rules";
import { fibonacci } from "./fibonacci/rules";
import { grundy } from "./grundy/rules";
import { kayles } from "./kayles/rules";
import { moore } from "./moore/rules";
import { nim } from "./nim/rules";
import { octal } from "./octal/rules";
import { pick } from "./pick/rules";
import { race } from "./race/rules";
import { rooks } from "./rooks/rules";
import { subtraction } from "./subtraction/rules";
import { tokens } from "./tokens/rules";
import { twos } from "./twos/rules";
import { wythoff } from "./wythoff/rules";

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
  register(wythoff),
  register(chomp),
  register(kayles),
  register(domineering),
  register(fibonacci),
  register(moore),
  register(euclid),
  register(grundy),
  register(dawson),
  register(octal),
  register(customOfAnySize),
];
