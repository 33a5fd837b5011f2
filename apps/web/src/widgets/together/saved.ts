/** The games that two people play on one device. They exist only in this browser. */
import { type BySeat, LONGEST_NAME, type Seat } from "@lastmove/protocol";
import { Persisted } from "@/data/store/persisted";

const MOST_KEPT = 10;

export interface SavedGame {
  readonly setup: string;
  readonly isFresh: boolean;
  readonly first: Seat;
  readonly moves: readonly string[];
  /** The points from the earlier games of a run. */
  readonly score?: BySeat<number> | undefined;
}

export function newGame(setup: string): SavedGame {
  return { setup, isFresh: false, first: 0, moves: [] };
}

function listOf(stored: unknown): unknown[] {
  return Array.isArray(stored) ? stored : [];
}

function storedGame(stored: unknown): SavedGame {
  const { setup, isFresh, first, moves, score }: Record<string, unknown> = Object(stored);
  const [one, other] = listOf(score);
  return {
    setup: String(setup),
    isFresh: isFresh === true,
    first: first === 1 ? 1 : 0,
    moves: listOf(moves).map(String),
    score: typeof one === "number" && typeof other === "number" ? [one, other] : undefined,
  };
}

/** The latest first, and one for each setup, so that starting another game loses no earlier one. */
export const savedGames = new Persisted<readonly SavedGame[]>("together", (stored) =>
  listOf(stored).map(storedGame),
);

/** As typed, so either may be empty. */
export const savedNames = new Persisted<BySeat<string>>("together-names", (stored) => {
  const [one = "", other = ""] = listOf(stored).map((name) => String(name).slice(0, LONGEST_NAME));
  return [one, other];
});

export function gameOf(games: readonly SavedGame[], setup: string): SavedGame {
  return games.find((game) => game.setup === setup) ?? newGame(setup);
}

/** `change` is given the game as it is stored now, which another tab may have moved on. */
export function changeGame(setup: string, change: (game: SavedGame) => SavedGame): void {
  savedGames.update((games) => {
    const others = games.filter((game) => game.setup !== setup);
    return [change(gameOf(games, setup)), ...others].slice(0, MOST_KEPT);
  });
}

export function forgetGames(): void {
  savedGames.update(() => []);
  savedNames.update(() => ["", ""]);
}
