import { CARD_LENGTH, type PupilCard } from "@lastmove/protocol";

export const CARD_PATH = "/card";

export interface CardClaim {
  readonly card: string;
  /** Known only from the QR code. */
  readonly player?: string | undefined;
}

/** After the #, the code reaches no server's log. */
export function cardLink({ card, id }: PupilCard): string {
  return `${CARD_PATH}#${bareCode(card)}.${id}`;
}

export function claimIn(fragment: string): CardClaim {
  const [card = "", player] = fragment.split(".");
  return { card, player: player || undefined };
}

/** Without the spaces, dashes and stops that it may be typed with. */
export function bareCode(typed: string): string {
  return typed
    .normalize("NFKC")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toUpperCase();
}

export function isCardCode(typed: string): boolean {
  return bareCode(typed).length === CARD_LENGTH;
}

/** "ABC DEF GHJK" */
export function inGroups(card: string): string {
  return bareCode(card).replace(/^(...)(...)/, "$1 $2 ");
}
