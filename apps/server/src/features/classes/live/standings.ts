import type { ArenaScore } from "@lastmove/protocol";
import type { Plan } from "../common/plan";
import type { ScoreStore } from "../common/scores";
import type { ScoreRow } from "../common/tables";

export function pointsOf({ won, drawn }: Pick<ScoreRow, "won" | "drawn">): number {
  return 2 * won + drawn;
}

/** Of the pupils who have had a match in the arena, best first. */
export async function arenaStandings(
  scores: ScoreStore,
  { activityId = "" }: Plan,
): Promise<(ArenaScore & { pupil: number })[]> {
  const rows = (await scores.ofActivities([activityId])).sort(
    (one, other) => pointsOf(other) - pointsOf(one) || one.pupil - other.pupil,
  );
  return rows.map((row) => {
    const { pupil, played, won, drawn } = row;
    const points = pointsOf(row);
    const rank = 1 + rows.findIndex((other) => pointsOf(other) === points);
    return { pupil, rank, points, won, drawn, lost: played - won - drawn };
  });
}

/** A pupil who has had no match is level with those who have no points. */
export function ownScore(
  standings: readonly (ArenaScore & { pupil: number })[],
  number: number,
): ArenaScore {
  const rank = 1 + standings.filter(({ points }) => points > 0).length;
  const { pupil: _, ...score } = standings.find(({ pupil }) => pupil === number) ?? {
    pupil: number,
    rank,
    points: 0,
    won: 0,
    drawn: 0,
    lost: 0,
  };
  return score;
}
