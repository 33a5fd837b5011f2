import { createHash } from "node:crypto";
import { join } from "node:path";
import { expect } from "vitest";
import { Client } from "./client";
import { execute } from "./places";
import { readAll } from "./recording";

/**
 * Sends each kind of write twice: during a fault, when it must be `unavailable`, and after it, when it
 * must succeed. Then kills the server, which must come back with all that it acknowledged.
 */
export async function failEveryWrite(server, during) {
  // Several, since each may make only 20 transfer links in a minute.
  const bystanders = await Promise.all([1, 2, 3].map(() => Client.guest(server.url)));
  // Repeating a failed statement can hide what it did to the connection, so a different write comes first.
  async function expectAnotherWriteOnDisk() {
    bystanders.push(bystanders.shift());
    const { body } = await bystanders[0].http("/api/me/transfers", "POST");
    const stored = await execute(
      { file: join(server.folder, "lastmove.sqlite") },
      "select hash from transfers",
    );
    expect(stored).toContainEqual({
      hash: createHash("sha256").update(String(body.code)).digest("base64url"),
    });
  }
  async function twice(send) {
    const codeOf = (answer) => (answer.body ?? answer).error?.code;
    expect(codeOf(await during(send)), String(send)).toBe("unavailable");
    await expectAnotherWriteOnDisk();
    const answer = await send();
    expect(codeOf(answer), String(send)).toBeUndefined();
    return answer.body ?? answer;
  }
  const visitor = new Client(server.url);
  const host = new Client(server.url, await twice(() => visitor.http("/api/guests", "POST")));
  const [friend, leaver] = [await Client.guest(server.url), await Client.guest(server.url)];
  try {
    await twice(() => host.http("/api/me", "PATCH", { name: "Kept" }));
    const { code } = await twice(() => host.http("/api/me/transfers", "POST"));
    await twice(() => visitor.http("/api/transfers", "POST", { code }));
    await twice(() => leaver.http("/api/me", "DELETE"));

    const request = { setup: "nim 3 4", opponent: "friend", first: "me", key: "k" };
    const { id } = (await twice(() => host.send("match:create", request))).match;
    await twice(() => friend.send("match:join", { id }));
    await twice(() => host.send("match:move", { id, version: 2, move: "2:3" }));
    await twice(() => friend.send("match:resign", { id }));
    await host.must("match:rematch", { id });
    await twice(() => friend.send("match:rematch", { id }));
    await twice(() => friend.send("lobby:pair", { game: "twos", key: "p" }));

    const room = { id: (await twice(() => host.send("class:open", { key: "c" }))).id };
    const pupil = { ...room, pupil: friend.guest.player.id };
    await twice(() => friend.send("class:join", room));
    await twice(() => host.send("class:pupil", { ...pupil, name: "Ada" }));
    await twice(() =>
      host.send("class:start", { ...room, after: 0, mode: "bot", setups: ["nim 2"] }),
    );
    await twice(() => friend.send("class:play", { ...room, round: 1, first: "me" }));
    await twice(() => host.send("class:set", { ...room, locked: true }));
    const { pupils } = await twice(() =>
      host.send("class:enrol", { ...room, names: ["Bob", "Bob"] }),
    );
    await twice(() => visitor.http("/api/cards", "POST", { card: pupils[0].card }));
    await twice(() => host.send("class:card", { ...room, replacing: pupils[0].card }));
    await twice(() => host.send("class:merge", { ...room, from: 3, into: 2 }));
    const homework = { ...room, title: "Nim", setups: ["nim 2"] };
    const { assignment } = await twice(() => host.send("class:assign", homework));
    await twice(() => friend.send("class:attempt", { ...room, assignment, index: 0, first: "me" }));
    await twice(() => host.send("class:assignment", { ...room, assignment, remove: true }));
    const { question } = await twice(() => host.send("class:ask", { ...room, setup: "nim 2" }));
    await twice(() => friend.send("class:answer", { ...room, question, move: null }));
    await twice(() => host.send("class:reveal", { ...room, question, stage: "truth" }));
    await twice(() => host.send("class:invite", room));
    await twice(() => host.send("class:link", room));
    await twice(() => host.send("class:pupil", { ...pupil, remove: true }));
    const doomed = { id: (await host.must("class:open", {})).id };
    await twice(() => host.send("class:delete", doomed));

    const account = { username: "Kept", password: "correct horse" };
    const { recoveryCode } = await twice(() => host.http("/api/accounts", "POST", account));
    const phone = new Client(
      server.url,
      await twice(() => visitor.http("/api/sessions", "POST", account)),
    );
    await twice(() => phone.http("/api/sessions/current", "DELETE").finally(() => phone.close()));
    await twice(() => friend.http("/api/reports", "POST", { match: id, seat: 0, reason: "name" }));
    await twice(() => friend.http("/api/me/blocks", "POST", { match: id, seat: 0 }));
    const recovery = { ...account, code: recoveryCode };
    const otherDevice = await twice(() => visitor.http("/api/recoveries", "POST", recovery));

    const before = await readAll(server.url, otherDevice);
    expect(before["/api/me"].player.name).toBe("Kept");
    await server.kill();
    await server.start();
    expect(await readAll(server.url, otherDevice)).toEqual(before);
    expect((await leaver.http("/api/me")).body).toEqual({ player: null });
  } finally {
    for (const client of [...bystanders, visitor, host, friend, leaver]) client.close();
  }
}
