declare module "../../platform/database/schema" {
  /** Times are in milliseconds since 1970. Of a token or a code, only the SHA-256 is kept. */
  interface Schema {
    players: PlayerRow;
    tokens: TokenRow;
    transfers: { player_id: string; hash: string; expires_at: number };
    /** Kept for a few minutes, for every node to find and disconnect. */
    sign_outs: { device_id: string; at: number };
  }
}

export interface PlayerRow {
  id: string;
  name: string;
  /** A generated name, which others see if `name` would now be refused. */
  alias: string | null;
  /** The `appearanceOf` a name that was chosen, not generated. */
  appearance: string | null;
  /** The `SCREENING_VERSION` that last judged the name. */
  screened: number;
  username: string | null;
  /** The username without regard to case. */
  username_key: string | null;
  username_appearance: string | null;
  /** 1 if a feature made them, and erases them. They stay a guest. */
  managed: 0 | 1;
  /** 0 for a placeholder. */
  created_at: number;
  /** When a guest goes, unless they come back or have something to keep. */
  expires_at: number | null;
}

/** A token from before format 008 has no label, and no times until it is used. */
export interface TokenRow {
  hash: string;
  player_id: string;
  label: string | null;
  created_at: number | null;
  used_at: number | null;
}
