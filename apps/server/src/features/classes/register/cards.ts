import { fail, ok } from "@lastmove/engine";
import {
  type Answer,
  type CardSignIn,
  MOST_PUPILS,
  type Payload,
  type PupilCard,
  type Replies,
} from "@lastmove/protocol";
import { json, type Reply, type Sender, type Tokens } from "../../../kernel";
import type { Database } from "../../../platform/database/database";
import { networkOf } from "../../../platform/limits/network";
import type { RateLimits } from "../../../platform/limits/rate-limits";
import { Queues } from "../../../platform/locks/queues";
import { LoginStore } from "../common/logins";
import { MemberStore, NO_SUCH_PUPIL } from "../common/members";
import { newCard } from "../common/store";
import type { LoginRow, MemberRow } from "../common/tables";
import { readCode } from "./codes";
import { matchRegister } from "./names";
import type { Places } from "./places";
import type { RemovalDeps } from "./removal";

const NO_SUCH_CARD = fail(
  "not-found",
  "That is not a card's code. Check it, or ask your teacher: your card may have been replaced.",
);

export interface CardsDeps extends RemovalDeps {
  readonly tokens: Tokens;
  readonly limits: RateLimits;
}

/** A card signs in a player whom the class made for it. So a teacher, who has every card, can reach nobody's own account. */
export class Cards {
  readonly #deps: CardsDeps;
  readonly #places: Places;
  readonly #byGuesser = new Queues();

  constructor(deps: CardsDeps, places: Places) {
    this.#deps = deps;
    this.#places = places;
  }

  /** All of the names are enrolled, or none. Needs the class's lock. */
  async enrol(
    { id, names }: Payload<"class:enrol">,
    address: string,
  ): Promise<Answer<Replies["class:enrol"]>> {
    const { db, time, players, members, news, limits } = this.#deps;
    const before = await members.withRole(id, "pupil");
    const entries = matchRegister(names, before);
    const total = before.length + entries.filter((entry) => typeof entry === "string").length;
    if (total > MOST_PUPILS)
      return fail(
        "too-large",
        `A class holds at most ${MOST_PUPILS} pupils, and that would make ${total}.`,
      );
    const limited =
      total > before.length && (await limits.spend("guests", address, total - before.length));
    if (limited) return limited;
    const pupils: Replies["class:enrol"]["pupils"] = [];
    await db.transaction().execute(async (transaction) => {
      const store = new MemberStore(transaction);
      for (const entry of entries) {
        if (typeof entry !== "string") {
          pupils.push({ ...(await this.#cardFor(transaction, entry)), existing: true });
          continue;
        }
        const player = await players.add(transaction, true);
        const pupil = await store.add(id, player.id, "pupil", entry, time.now());
        pupils.push(await issueCard(transaction, pupil, player.id));
      }
    });
    await news.save(id);
    return ok({ pupils });
  }

  /** Needs the class's lock. */
  async give({
    id,
    pupils: numbers,
    replacing,
  }: Payload<"class:card">): Promise<Answer<Replies["class:card"]>> {
    const { db, members, logins, news } = this.#deps;
    const chosen = (await members.withRole(id, "pupil")).filter(
      ({ number }) => numbers?.includes(number) ?? true,
    );
    if (numbers !== undefined && chosen.length < new Set(numbers).size) return NO_SUCH_PUPIL;
    const old = replacing === undefined ? undefined : await logins.byCard(readCode(replacing));
    const loser = chosen.find(({ number }) => old?.class_id === id && old.pupil === number);
    if (old && loser) await this.#replace(loser, old.player_id);
    const pupils: PupilCard[] = [];
    await db.transaction().execute(async (transaction) => {
      for (const pupil of chosen) pupils.push(await this.#cardFor(transaction, pupil));
    });
    await news.save(id);
    return ok({ pupils });
  }

  async signIn(
    typed: string,
    playerId: string | undefined,
    { address, label }: Sender,
  ): Promise<Answer<Reply>> {
    const { db, access, players, members, logins, tokens } = this.#deps;
    const card = readCode(typed);
    const found = await this.#guess(card, playerId, address);
    if (!found.ok) return found;
    const { class_id: classId, player_id: id } = found.value;
    return access.locked(classId, async () => {
      // The card may have been replaced meanwhile.
      const place = (await logins.byCard(card)) && (await members.placeOf(classId, id));
      if (place?.role !== "pupil") return NO_SUCH_CARD;
      const moved = await this.#places.handOver(place, id);
      if (!moved.ok) return NO_SUCH_CARD;
      return players.unlessErased(id, async (player) => {
        const token = await db
          .transaction()
          .execute((transaction) => tokens.issue(transaction, id, label));
        return json<CardSignIn>({ token, player, class: classId }, { token });
      });
    });
  }

  /**
   * Only wrong guesses count, so they are judged one at a time: a whole class may sign in at once. A QR code
   * names its player, and is counted against that one card, so that a prankster cannot shut out the school.
   */
  #guess(card: string, playerId: string | undefined, address: string): Promise<Answer<LoginRow>> {
    const { logins, limits } = this.#deps;
    const guesser = playerId === undefined ? `network ${networkOf(address)}` : `card ${playerId}`;
    return this.#byGuesser.run(guesser, async () => {
      const limited = await limits.spend("cardGuesses", guesser);
      if (limited)
        return playerId
          ? limited
          : fail("rate-limited", `${limited.error.message} Or scan the card's QR code.`);
      const login = await logins.byCard(card);
      if (login === undefined || (playerId ?? login.player_id) !== login.player_id)
        return NO_SUCH_CARD;
      await limits.refund("cardGuesses", guesser);
      return ok(login);
    });
  }

  async #cardFor(transaction: Database, pupil: MemberRow): Promise<PupilCard> {
    const login = await new LoginStore(transaction).cardOf(pupil);
    if (login?.card) return printed(pupil, login.player_id, login.card);
    return issueCard(transaction, pupil, (await this.#deps.players.add(transaction, true)).id);
  }

  /** Whoever has used the old card is signed out, and whoever joined by code as this pupil loses the place. */
  async #replace(pupil: MemberRow, playerId: string): Promise<void> {
    const { db, players, tokens, playerNews } = this.#deps;
    await this.#places.handOver(pupil, playerId);
    await players.unlessErased(playerId, async () => {
      const devices = await db.transaction().execute(async (transaction) => {
        await new LoginStore(transaction).forgetAllButCard(pupil);
        await issueCard(transaction, pupil, playerId);
        return tokens.revoke(transaction, playerId);
      });
      return ok(playerNews.signedOut(devices));
    });
  }
}

function printed({ number, name }: MemberRow, id: string, card: string): PupilCard {
  return { id, number, name: name ?? "", card };
}

/** A name on a card is the teacher's, and its pupil can no longer change it. */
async function issueCard(
  transaction: Database,
  pupil: MemberRow,
  playerId: string,
): Promise<PupilCard> {
  const [logins, card] = [new LoginStore(transaction), newCard()];
  if (await logins.byCard(card)) return issueCard(transaction, pupil, playerId);
  await logins.add(pupil, playerId, card);
  await new MemberStore(transaction).update(pupil, { named_by_teacher: 1 });
  return printed(pupil, playerId, card);
}
