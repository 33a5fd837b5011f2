import type { Position } from "@lastmove/engine";

export function matchLink(id: string): string {
  return `/m/${id}`;
}

/** `usual` is the setup that the page shows when its address names none. */
export function setupLink({ game, setup }: Position, usual = game.example): string {
  return `/play/${game.name}${setup === usual ? "" : `?${new URLSearchParams({ setup })}`}`;
}

export function classLink(id: string): string {
  return `/c/${id}`;
}

export const TOGETHER_LINK = "/together";

export function togetherLink(setup: string): string {
  return `${TOGETHER_LINK}?${new URLSearchParams({ setup })}`;
}
