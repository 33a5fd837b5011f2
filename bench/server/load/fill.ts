import { Visitor } from "../contenders/visitor";
import type { Clients } from "../process/clients";
import { cycle, inLanes } from "../waiting";

const MATCHES_AT_ONCE = 400;
const GUESTS = 100;
export const OWNED_ONE_IN = 10;
/** Prime to the owner's share, so that the owner has some of these too. */
export const UNFINISHED_ONE_IN = 49;

/** Plays matches of one move into a store, through the protocol. */
export async function fill(clients: Clients, ownerToken: string, count: number): Promise<void> {
  const owner = await Visitor.connect(clients, ownerToken);
  const guests = await inLanes(GUESTS, 10, () => Visitor.guest(clients));
  await inLanes(count, MATCHES_AT_ONCE, async (index) => {
    const creator = index % OWNED_ONE_IN === 0 ? owner : cycle(guests, index);
    const request = { setup: "subtraction 3 take=1-3", opponent: "friend", first: "me" } as const;
    const { id } = (await creator.send("match:create", request)).match;
    const { version } = (await cycle(guests, index + 1).send("match:join", { id })).match;
    const move = index % UNFINISHED_ONE_IN === 0 ? "1:2" : "1:0";
    await creator.send("match:move", { id, version, move });
  });
}
