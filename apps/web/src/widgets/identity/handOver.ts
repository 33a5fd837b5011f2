/** A shared device passes from one pupil to the next, who must find nothing of the last one's. */

import type { Answer, CardSignIn, Me } from "@lastmove/protocol";
import { signInByCard, signOut } from "@/data/account";
import { forgetGames } from "../together/saved";

export async function handOver(): Promise<Answer<Me>> {
  const answer = await signOut();
  if (answer.ok) forgetGames();
  return answer;
}

export async function handOverToCard(card: string, player?: string): Promise<Answer<CardSignIn>> {
  const answer = await signInByCard(card, player);
  if (answer.ok) forgetGames();
  return answer;
}
