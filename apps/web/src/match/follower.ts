import {
  applyEvent,
  type Match,
  type MatchEvent,
  type Seat,
  type ServerEvents,
  withName,
} from "@lastmove/protocol";
import { send, socket } from "@/connection/socket";
import { Store } from "@/connection/store";

export interface Following {
  /** Undefined until the first snapshot, and null if there is no such match. */
  readonly match: Match | null | undefined;
  readonly seat: Seat | null;
  /** Your own move, shown before the server has answered. */
  readonly pending?: { readonly ply: number; readonly move: string } | undefined;
  /** Why your last move was taken back. */
  readonly refusal?: string | undefined;
}

const RETRY_MS = 2_000;

/** Keeps a match up to date: a snapshot on every connect, gap and wake, and the fold in between. */
export class MatchFollower {
  readonly state = new Store<Following>({ match: undefined, seat: null });
  readonly #id: string;
  #isFollowing = false;

  constructor(id: string) {
    this.#id = id;
  }

  /** Returns the way to stop. */
  follow(): () => void {
    this.#isFollowing = true;
    const listening = new AbortController();
    const onWake = (): void => {
      if (document.visibilityState === "visible" && socket().connected) void this.refresh();
    };
    document.addEventListener("visibilitychange", onWake, listening);
    document.addEventListener("resume", onWake, listening);
    window.addEventListener("pageshow", onWake, listening);
    window.addEventListener("online", onWake, listening);
    socket()
      .on("connect", this.refresh)
      .on("match:event", this.#onEvent)
      .on("match:renamed", this.#onRenamed);
    if (socket().connected) void this.refresh();

    return () => {
      this.#isFollowing = false;
      listening.abort();
      socket()
        .off("connect", this.refresh)
        .off("match:event", this.#onEvent)
        .off("match:renamed", this.#onRenamed);
      void send("match:unwatch", { id: this.#id }, () => false);
    };
  }

  readonly refresh = async (): Promise<void> => {
    if (!this.#isFollowing) return;
    const ack = await send("match:watch", { id: this.#id }, () => false);
    if (ack.ok) {
      if (ack.match.version >= this.#version) this.#update({ match: ack.match, seat: ack.seat });
    } else if (ack.error.code === "unavailable" || ack.error.code === "rate-limited") {
      setTimeout(() => socket().connected && this.refresh(), RETRY_MS);
    } else {
      this.#update({ match: null });
    }
  };

  async move(move: string): Promise<void> {
    const { match, pending: earlier } = this.state.get();
    if (!match || earlier !== undefined) return;
    const pending = { ply: match.moves.length, move };
    this.#update({ pending, refusal: undefined });
    const isAwaited = (): boolean => this.state.get().pending === pending;
    const ack = await send("match:move", { id: this.#id, version: match.version, move }, isAwaited);
    if (!isAwaited()) return;
    // Still awaited after its acknowledgement, the move was refused, or its event was lost.
    if (!ack.ok) this.#update({ pending: undefined, refusal: ack.error.message });
    await this.refresh();
  }

  get #version(): number {
    return this.state.get().match?.version ?? 0;
  }

  readonly #onEvent = (event: MatchEvent): void => {
    const { match } = this.state.get();
    if (event.id !== this.#id || event.version <= this.#version) return;
    if (match && event.version === match.version + 1)
      this.#update({ match: applyEvent(match, event) });
    else void this.refresh();
  };

  readonly #onRenamed: ServerEvents["match:renamed"] = ({ id, seat, name }) => {
    const { match } = this.state.get();
    if (match && id === this.#id) this.#update({ match: withName(match, seat, name) });
  };

  #update(change: Partial<Following>): void {
    const next = { ...this.state.get(), ...change };
    const { match, pending } = next;
    const isSettled =
      match && pending && (match.moves.length !== pending.ply || match.status === "over");
    this.state.set(isSettled ? { ...next, pending: undefined } : next);
  }
}
