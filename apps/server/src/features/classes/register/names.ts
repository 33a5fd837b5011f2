import { LONGEST_NAME } from "@lastmove/protocol";
import unhomoglyph from "unhomoglyph";
import type { MemberRow } from "../common/tables";

/**
 * Two names look alike if they share one of these: without what is invisible, and with each letter replaced by
 * the one that it is confused with (Unicode's TR 39). Case goes before that, for `Ian` and `ian`, and after it, for `lan`.
 */
function appearancesOf(name: string): string[] {
  const visible = name
    .normalize("NFKD")
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(/[\s\u2800]+/g, " ")
    .trim();
  return [visible.toLowerCase(), unhomoglyph(visible).toLowerCase()].map(unhomoglyph);
}

function numbered(wanted: string, nth: number): string {
  return nth === 1 ? wanted : `${[...wanted].slice(0, LONGEST_NAME - 4).join("")} ${nth}`;
}

/** The wanted name, with a number if it looks like one that is taken. */
export function distinctName(wanted: string, taken: readonly string[]): string {
  const appearances = new Set(taken.flatMap(appearancesOf));
  let nth = 1;
  while (appearancesOf(numbered(wanted, nth)).some((one) => appearances.has(one))) nth++;
  return numbered(wanted, nth);
}

/**
 * For each name of a register, the pupil who has it already, or else the name to give a new one.
 * A second Ada is "Ada 2", so the same register again finds the same pupils.
 */
export function matchRegister(
  wanted: readonly string[],
  pupils: readonly MemberRow[],
): (MemberRow | string)[] {
  const unclaimed = new Map(pupils.map((pupil) => [pupil.name?.toLowerCase(), pupil]));
  const appearances = new Set(pupils.flatMap(({ name }) => appearancesOf(name ?? "")));
  return wanted.map((stem) => {
    for (let nth = 1; ; nth++) {
      const name = numbered(stem, nth);
      const pupil = unclaimed.get(name.toLowerCase());
      unclaimed.delete(name.toLowerCase());
      if (pupil !== undefined) return pupil;
      const own = appearancesOf(name);
      if (own.some((one) => appearances.has(one))) continue;
      for (const one of own) appearances.add(one);
      return name;
    }
  });
}
