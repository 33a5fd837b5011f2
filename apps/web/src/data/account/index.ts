import type { Answer, CardSignIn, Guest, Me, SignedUp } from "@lastmove/protocol";
import { request } from "../connection/http";
import { announce } from "../connection/identity";
import { forgetProgress, saveProgress } from "../progress";

/** The ways in which this browser becomes another player, or stops being one. */

/** Unsent progress goes first, while it can still reach the player whose it is. */
async function become<Body extends Me>(path: string, body: object): Promise<Answer<Body>> {
  await saveProgress();
  const answer = await request<Body>(path, "POST", body);
  announce(answer);
  return answer;
}

/** The next person at a shared device must not find this one's progress. */
async function leave(path: string, body?: object): Promise<Answer<Me>> {
  const answer = await request<Me>(path, "DELETE", body);
  if (answer.ok) forgetProgress();
  return announce(answer);
}

export interface Credentials {
  readonly username: string;
  readonly password: string;
  /** Whether this browser's guest is merged into the account. */
  readonly bring?: boolean | undefined;
}

export function signUp(credentials: Credentials): Promise<Answer<SignedUp>> {
  return become("/api/accounts", credentials);
}

export function signIn(credentials: Credentials): Promise<Answer<Guest>> {
  return become("/api/sessions", credentials);
}

export function recover(credentials: Credentials, code: string): Promise<Answer<SignedUp>> {
  return become("/api/recoveries", { ...credentials, code });
}

export function acceptTransfer(code: string): Promise<Answer<Guest>> {
  return become("/api/transfers", { code });
}

/** A card never takes over the progress that this browser holds, which may be the last pupil's. */
export async function signInByCard(card: string, player?: string): Promise<Answer<CardSignIn>> {
  await saveProgress();
  const answer = await request<CardSignIn>("/api/cards", "POST", { card, player });
  if (answer.ok) forgetProgress();
  announce(answer);
  return answer;
}

export async function signOut(): Promise<Answer<Me>> {
  await saveProgress();
  return leave("/api/sessions/current");
}

export function deleteGuest(): Promise<Answer<Me>> {
  return leave("/api/me");
}

export function deleteAccount(password: string): Promise<Answer<Me>> {
  return leave("/api/accounts/current", { password });
}
