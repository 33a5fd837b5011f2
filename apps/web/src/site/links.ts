import type { Position } from "@lastmove/engine";

export function matchLink(id: string): string {
  return `/m/${id}`;
}

export function setupLink({ game, setup }: Position): string {
  return `/play/${game.name}${setup === game.example ? "" : `?${new URLSearchParams({ setup })}`}`;
}
