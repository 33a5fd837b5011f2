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

/** `GET /api/me/matches`. Pass `next` as `before` for the following page. */
export interface History extends MatchList<OwnMatch> {
  readonly next?: string;
}

/** `GET /api/me/results` */
export interface Results {
  readonly results: readonly {
    readonly game: string;
    readonly won: number;
    readonly drawn: number;
    readonly lost: number;
  }[];
}

/** `POST /api/me/transfers` */
export interface Transfer {
  readonly code: string;
  readonly seconds: number;
}
