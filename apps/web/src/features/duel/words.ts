import { type Duel, NEAR_TIE_MS, otherSeat, type Seat } from "@lastmove/protocol";
import { duellistName, duelStatus, scoreText } from "@/widgets/duel/words";

/** A player as the subject of a sentence. */
export function who(duel: Duel, seat: Seat, viewer: Seat | null): string {
  return seat === viewer ? "You" : duellistName(duel, seat);
}

/** Leg n is played from seat n's position. */
export function legTitle(duel: Duel, leg: Seat, viewer: Seat | null): string {
  const whose =
    viewer === null ? `${duellistName(duel, leg)}'s` : viewer === leg ? "your" : "their";
  return `Leg ${leg + 1}: ${whose} position`;
}

/** What the owner of a leg's position chose, given the seat that started it. */
export function choiceText(duel: Duel, leg: Seat, first: Seat, viewer: Seat | null): string {
  return `${who(duel, leg, viewer)} chose to go ${first === leg ? "first" : "second"}.`;
}

export function legResult(duel: Duel, leg: Seat, winner: Seat | null, viewer: Seat | null): string {
  if (winner === null) return `Leg ${leg + 1} is drawn`;
  if (viewer === null) return `${duellistName(duel, winner)} won leg ${leg + 1}`;
  return `You ${winner === viewer ? "won" : "lost"} leg ${leg + 1}`;
}

export function resultHeadline(duel: Duel, viewer: Seat | null): string {
  const status = duelStatus(duel, viewer);
  return duel.result?.winner === null ? status : `${status} the duel`;
}

/** Why a duel that began ended as it did. */
export function resultReason(duel: Duel, viewer: Seat | null): string {
  const { result, legs, chosen, used, score, legWinners } = duel;
  const winner = result?.winner ?? 0;
  const loser = otherSeat(winner);
  const level = legWinners.includes(null) ? "Both legs were drawn" : "One leg each";
  switch (result?.by) {
    case undefined:
      return "";
    case "legs":
      return `${who(duel, winner, viewer)} won ${score[winner] === 2 ? "both legs" : "one leg and drew the other"}.`;
    case "time": {
      if (result.winner === null)
        return `${level}, and the times used were less than ${NEAR_TIE_MS / 1000} seconds apart.`;
      const seconds = Math.floor(used[loser] / 1000) - Math.floor(used[winner] / 1000);
      return `${level}, so time decides. ${who(duel, winner, viewer)} used ${seconds} seconds less.`;
    }
    case "forfeit":
      return `${who(duel, loser, viewer)} ${chosen[loser] ? "left before the end" : "left, or did not choose in time"}.`;
    case "abort": {
      const cause =
        legs.length > 0
          ? "A leg could not be finished."
          : `${chosen[1] ? `${who(duel, 0, viewer)} did not choose` : "Nobody chose"} who starts in time.`;
      return `${cause} It counts for nobody.`;
    }
  }
}

/** What a screen reader is told as the duel goes on. Each leg announces its own moves. */
export function announcement(duel: Duel, viewer: Seat | null): string {
  const { status, legs, legWinners, setups } = duel;
  if (setups === undefined) return `${duelStatus(duel, viewer)}.`;
  if (status === "over") return `${resultHeadline(duel, viewer)}. ${resultReason(duel, viewer)}`;
  if (status === "choosing") {
    return viewer === null
      ? "The duel has begun. Both players choose who starts."
      : `The duel against ${duellistName(duel, otherSeat(viewer))} has begun. Choose who starts on your position.`;
  }
  const [winner] = legWinners;
  if (legs.length === 1 && winner !== undefined)
    return `${legResult(duel, 0, winner, viewer)}. Leg 2 begins in a few seconds.`;
  return `${legTitle(duel, legs.length === 1 ? 0 : 1, viewer)}. The score is ${scoreText(duel, viewer ?? 0)}.`;
}
