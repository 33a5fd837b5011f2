import { fail, ok } from "@lastmove/engine";
import type { Answer, Player, SignedUp } from "@lastmove/protocol";
import { ACCOUNT_SCHEMAS } from "@lastmove/protocol/schemas";
import { type Refused, type Reply, type Route, route, type Sender } from "../../kernel";
import { inBatches } from "../../platform/limits/batches";
import { networkOf } from "../../platform/limits/network";
import { hashOfCode, newRecoveryCode } from "./codes";
import type { AccountRoutesDeps } from "./deps";
import { forgetGuesses } from "./guesses";
import { hashNewPassword } from "./new-password";
import { rememberBrowser } from "./sources";

const MOST_TOLD = 100;

/** A guest who signs up becomes the account, with the same id and tokens, unless the sender says that it is not theirs. */
export function signUpRoute(deps: AccountRoutesDeps): Route {
  const { time, limits, players, tokens, naming, playerNews, guard, passwords } = deps;

  async function guestRefusal(guest: Player, username: string): Promise<Refused | undefined> {
    if (guest.username !== undefined)
      return fail("not-allowed", `You are signed in as ${guest.username}. Sign out first.`);
    return (await guard.refusal(guest.id)) ?? guard.nameRefusal(guest.id, username);
  }

  async function create(
    username: string,
    passwordHash: string,
    guest: Player | null,
    sender: Sender,
  ): Promise<Answer<Reply>> {
    const recoveryCode = newRecoveryCode();
    const created = await naming.ifFree(username, async (transaction) => {
      const { id } = guest ?? (await players.add(transaction));
      const token =
        (guest && sender.device?.token) ?? (await tokens.issue(transaction, id, sender.label));
      await transaction
        .insertInto("accounts")
        .values({
          player_id: id,
          password_hash: passwordHash,
          recovery_hash: hashOfCode(recoveryCode),
          created_at: time.now(),
        })
        .execute();
      await forgetGuesses(transaction, username);
      const browserSecret = await rememberBrowser(transaction, id, sender, time.now());
      return { id, token, browserSecret, aliased: await naming.claim(transaction, id, username) };
    });
    if (!created.ok) return created;
    const { id, token, browserSecret, aliased } = created.value;
    // Beyond these, a match shows the alias when it is next read.
    await inBatches([id, ...aliased.slice(0, MOST_TOLD)], (playerId) =>
      playerNews.renamed(playerId),
    );
    const body: SignedUp = { token, player: { id, name: username, username }, recoveryCode };
    return ok({ body, cookie: { token }, browserSecret });
  }

  return route({
    method: "POST",
    path: "/api/accounts",
    schema: ACCOUNT_SCHEMAS.signUp,
    async asAnyone({ username, password, bring }, asker, sender) {
      // Someone who is signed in is refused either way.
      // A teacher holds the card of a managed player, so that one never becomes an account.
      const guest = (bring && !asker?.managed) || asker?.username ? asker : null;
      // Before the hash, which is costly, and again after it, under the locks.
      const refused =
        (guest && (await guestRefusal(guest, username))) ??
        (await naming.usernameRefusal(username)) ??
        (await limits.spend("signUps", networkOf(sender.address)));
      const hashed =
        refused ?? (await hashNewPassword(passwords, { password, username }, sender.address));
      if (!hashed.ok) return hashed;
      const passwordHash = hashed.value;
      if (guest === null) return create(username, passwordHash, null, sender);
      return players.unlessErased(
        guest.id,
        async (latest) =>
          (await guestRefusal(latest, username)) ?? create(username, passwordHash, latest, sender),
      );
    },
  });
}
