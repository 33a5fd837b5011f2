import type { MatchSummary, Seat } from "./match";

export interface Player {
  readonly id: string;
  readonly name: string;
  /** Only an account has one. */
  readonly username?: string;
  /** What others see in place of a name that would now be refused. */
  readonly shownAs?: string;
  /** A class made them, for a pupil's card. Only its teacher can delete them, and they join no other class. */
  readonly managed?: true;
}

/** `GET /api/site` */
export interface Site {
  /** A school's server has no lobby and no public lists. */
  readonly school: boolean;
  /** Who runs the server, and how to reach them. */
  readonly operator?: string | undefined;
  readonly contact?: string | undefined;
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
