import type { MatchSummary, Seat } from "./match";

export interface Player {
  readonly id: string;
  readonly name: string;
}

/** `POST /api/guests` */
export interface Guest {
  readonly token: string;
  readonly player: Player;
}

/** `GET /api/me` and `PATCH /api/me` */
export interface Me {
  readonly player: Player | null;
}

export interface OwnMatch extends MatchSummary {
  readonly seat: Seat;
}

/** `GET /api/matches` and `GET /api/me/matches` */
export interface MatchList<Entry extends MatchSummary = MatchSummary> {
  readonly matches: readonly Entry[];
}
