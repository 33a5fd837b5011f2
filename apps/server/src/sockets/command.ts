import type { Answer, Command, Payload, Replies } from "@lastmove/protocol";
import type { Allowance } from "../guards/rate-limits";

/** All that a command knows of the connection that it came by. */
export interface Caller<PlayerId extends string | undefined = string> {
  readonly playerId: PlayerId;
  subscribe(matchId: string): void;
  unsubscribe(matchId: string): void;
}

type Run<Name extends Command, PlayerId extends string | undefined> = (
  payload: Payload<Name>,
  caller: Caller<PlayerId>,
) => Promise<Answer<Replies[Name]>>;

export type Handler<Name extends Command> = { readonly allowance: Allowance } & (
  | { readonly asPlayer: Run<Name, string> }
  | { readonly asAnyone: Run<Name, string | undefined> }
);

export type Handlers = { readonly [Name in Command]: Handler<Name> };
