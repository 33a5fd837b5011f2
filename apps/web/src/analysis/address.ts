export const VIEWS = ["verdict", "why", "value", "marks"] as const;

/** The things that the analysis board can show or hide. */
export type View = (typeof VIEWS)[number];

export const USUAL_VIEWS: readonly View[] = ["verdict", "why", "value"];

export interface Address {
  readonly setup: string;
  readonly moves?: readonly string[];
  /** How many of the moves the board shows; all of them if left out. */
  readonly ply?: number | undefined;
  readonly views?: readonly View[];
}

export function analysisLink({
  setup,
  moves = [],
  ply = moves.length,
  views = USUAL_VIEWS,
}: Address): string {
  const query = new URLSearchParams({ setup });
  if (moves.length > 0) query.set("moves", moves.join(" "));
  if (ply < moves.length) query.set("ply", `${ply}`);
  if (views.join() !== USUAL_VIEWS.join()) query.set("show", views.join(" "));
  return `/analysis?${query}`;
}

export function readAddress(search: string): Address | undefined {
  const query = new URLSearchParams(search);
  const [setup, ply, show] = [query.get("setup"), query.get("ply"), query.get("show")];
  if (setup === null) return undefined;
  return {
    setup,
    moves: query.get("moves")?.split(/\s+/).filter(Boolean) ?? [],
    ply: ply !== null && /^\d+$/.test(ply) ? Number(ply) : undefined,
    views: show === null ? USUAL_VIEWS : VIEWS.filter((view) => show.includes(view)),
  };
}
