import type { CSSProperties } from "react";

/** A style that sets CSS custom properties, which is how a component hands numbers to its CSS. */
export function variables(values: Readonly<Record<string, string | number>>): CSSProperties {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [`--${name}`, value]));
}

/** 0, 1, ... below `count`, for drawing things whose place is their identity. */
export function indices(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

/** Items with their places, for lists whose order never changes. */
export function placed<Item>(items: readonly Item[]): { item: Item; at: number }[] {
  return items.map((item, at) => ({ item, at }));
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
