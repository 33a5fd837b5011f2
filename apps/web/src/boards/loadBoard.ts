import type { Family } from "@lastmove/engine";
import type { Boards } from "./FamilyBoard";

const LOADERS: { readonly [Name in Family]: () => Promise<Boards[Name]> } = {
  stones: async () => (await import("./stones/StonesBoard")).StonesBoard,
  tiles: async () => (await import("./numbers/NumbersBoard")).NumbersBoard,
  coins: async () => (await import("./numbers/NumbersBoard")).NumbersBoard,
  track: async () => (await import("./track/TrackBoard")).TrackBoard,
  grid: async () => (await import("./grid/GridBoard")).GridBoard,
  bars: async () => (await import("./bars/BarsBoard")).BarsBoard,
  rows: async () => (await import("./rows/RowsBoard")).RowsBoard,
  bites: async () => (await import("./bites/BitesBoard")).BitesBoard,
  cards: async () => (await import("./cards/CardsBoard")).CardsBoard,
  parts: async () => (await import("./parts/PartsBoard")).PartsBoard,
};

export async function loadBoard(family: Family): Promise<Boards> {
  return { [family]: await LOADERS[family]() };
}
