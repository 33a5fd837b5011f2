import { fail, figure, ok, readSetup } from "@lastmove/engine";
import type { SeatWish } from "@lastmove/engine/solver";
import type { Answer, Created, FirstRule, Payload, Seat } from "@lastmove/protocol";
import { LONGEST_SETUP } from "@lastmove/protocol";
import type { BotPool } from "../bots/pool";

const FIRST_SEAT: Readonly<Record<FirstRule, Seat | null>> = {
  me: 0,
  opponent: 1,
  random: null,
  "opponent-chooses": null,
};

const BOT_WISH: Readonly<Record<FirstRule, SeatWish>> = {
  me: "second",
  opponent: "first",
  random: "random",
  "opponent-chooses": "chooses",
};

/** The first event of the match that a player asks for, or why there can be no such match. */
export async function planMatch(
  request: Payload<"match:create">,
  name: string,
  pool: BotPool,
): Promise<Answer<Created>> {
  const position = readSetup(request.setup);
  if (!position.ok) return position;
  const { setup, unplayable } = position.value;
  if (unplayable !== undefined) return fail(unplayable.code, unplayable.message);

  if (setup.length > LONGEST_SETUP) {
    return fail(
      "too-large",
      `Written out in full, a setup may have at most ${figure(LONGEST_SETUP)} characters.`,
    );
  }

  const firstRule = request.first;
  const created = {
    type: "created",
    name,
    setup,
    public: request.public ?? true,
    firstRule,
  } as const;
  if (request.opponent === "friend") return ok({ ...created, first: FIRST_SEAT[firstRule] });

  const level = request.level ?? "perfect";
  const botBegins = await pool.seat({ setup, level, wish: BOT_WISH[firstRule] });
  return botBegins.ok ? ok({ ...created, level, first: botBegins.value ? 1 : 0 }) : botBegins;
}
