import { fail, ok } from "@lastmove/engine";
import type { Answer, Guest, Player, RecoveryCode } from "@lastmove/protocol";
import { ACCOUNT_SCHEMAS } from "@lastmove/protocol/schemas";
import { type Refused, type Reply, type Route, route, type Sender } from "../../kernel";
import type { Database } from "../../platform/database/database";
import { hashOfCode, newRecoveryCode } from "./codes";
import type { AccountRoutesDeps } from "./deps";
import { hashNewPassword } from "./new-password";
import { rememberBrowser, SIGNED_IN, sourceOf } from "./sources";
import { findAccount, replacePassword, updateAccount } from "./store";

const WRONG_PASSWORD = fail("unauthenticated", "That username and password do not match.");
const WRONG_CODE = fail(
  "unauthenticated",
  "That username and code do not match. Check all 20 letters and digits, and that it is your latest code.",
);
const SUSPENDED_GUEST = fail(
  "forbidden",
  "This device's guest is suspended, so its matches cannot be brought. Sign in without them.",
);

/** The two ways into an account: its password, and its recovery code. */
export function signInRoutes(deps: AccountRoutesDeps): Route[] {
  const { db, time, players, tokens, erasure, playerNews, guard, passwords, guesses } = deps;

  /** The guest whom the sender asks to bring into the account, if there is one. */
  async function guestToBring(
    asker: Player | null,
    bring: boolean | undefined,
  ): Promise<Answer<Player | undefined>> {
    if (!bring || asker === null || asker.username !== undefined || asker.managed)
      return ok(undefined);
    return (await guard.refusal(asker.id)) ? SUSPENDED_GUEST : ok(asker);
  }

  /** Only once the sign-in has succeeded, since a merge cannot be undone. */
  async function thenBring(
    guest: Player | undefined,
    accountId: string,
    signedIn: Answer<Reply>,
  ): Promise<Answer<Reply>> {
    if (guest === undefined || !signedIn.ok) return signedIn;
    // If it is refused, the guest has just gone or signed up, and there is nothing to bring.
    await erasure.merge(guest.id, accountId);
    await playerNews.changed(accountId);
    return signedIn;
  }

  /** Needs the player's lock. `prepare` runs in the same transaction, and gives the devices that it signed out. */
  async function addDevice(
    player: Player,
    sender: Sender,
    prepare: (transaction: Database) => Promise<string[]>,
    more?: RecoveryCode,
  ): Promise<Answer<Reply>> {
    const { signedOut, token, browserSecret } = await db
      .transaction()
      .execute(async (transaction) => ({
        signedOut: await prepare(transaction),
        token: await tokens.issue(transaction, player.id, sender.label),
        browserSecret: await rememberBrowser(transaction, player.id, sender, time.now()),
      }));
    playerNews.signedOut(signedOut);
    const body: Guest = { token, player, ...more };
    return ok({ body, cookie: { token }, browserSecret });
  }

  return [
    route({
      method: "POST",
      path: "/api/sessions",
      schema: ACCOUNT_SCHEMAS.signIn,
      async asAnyone({ username, password, bring }, asker, sender) {
        const guest = await guestToBring(asker, bring);
        if (!guest.ok) return guest;
        const id = (await players.findByUsername(username))?.id;
        const account = id === undefined ? undefined : await findAccount(db, id);
        const isRight = await guesses.attempt({
          username,
          password,
          passwordHash: account?.password_hash,
          source: asker && asker.id === id ? SIGNED_IN : await sourceOf(db, id, sender),
          address: sender.address,
        });
        if (!isRight.ok) return isRight;
        if (!isRight.value || account === undefined) return WRONG_PASSWORD;

        const signedIn = await players.unlessErased(account.player_id, async (player) =>
          // The password may have been changed while it was being checked.
          (await findAccount(db, player.id))?.password_hash === account.password_hash
            ? addDevice(player, sender, async () => [])
            : WRONG_PASSWORD,
        );
        return thenBring(guest.value, account.player_id, signedIn);
      },
    }),
    route({
      method: "POST",
      path: "/api/recoveries",
      limit: "guests",
      schema: ACCOUNT_SCHEMAS.recover,
      async asAnyone({ username, code, password, bring }, asker, sender) {
        const guest = await guestToBring(asker, bring);
        if (!guest.ok) return guest;
        const playerId = (await players.findByUsername(username))?.id ?? "";
        const codeRefusal = async (): Promise<Refused | undefined> =>
          (await findAccount(db, playerId))?.recovery_hash === hashOfCode(code)
            ? undefined
            : WRONG_CODE;
        const hashed =
          (await codeRefusal()) ??
          (await hashNewPassword(passwords, { password, username }, sender.address));
        if (!hashed.ok) return hashed;
        const passwordHash = hashed.value;

        const recoveryCode = newRecoveryCode();
        async function replaceBoth(transaction: Database): Promise<string[]> {
          await updateAccount(transaction, playerId, { recovery_hash: hashOfCode(recoveryCode) });
          return replacePassword(transaction, tokens, { playerId, username, passwordHash });
        }
        // Checked again under the lock, so that of two who send the code together only one gets in.
        const signedIn = await players.unlessErased(
          playerId,
          async (player) =>
            (await codeRefusal()) ?? addDevice(player, sender, replaceBoth, { recoveryCode }),
        );
        return thenBring(guest.value, playerId, signedIn);
      },
    }),
  ];
}
