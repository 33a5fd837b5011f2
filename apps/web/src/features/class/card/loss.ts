import { ok } from "@lastmove/engine";
import type { Answer, HasHistory, Me, OwnClasses } from "@lastmove/protocol";
import { request } from "@/data/connection/http";

/** What whoever is signed in on this device stands to lose by being signed out. */
export type Loss =
  | { readonly of: "nothing" }
  | { readonly of: "session"; readonly username: string }
  | { readonly of: "class"; readonly title: string }
  | { readonly of: "history"; readonly name: string };

const NOTHING: Answer<Loss> = ok({ of: "nothing" });

/** The server is asked afresh, since another tab may have changed who is signed in. */
export async function lossBySigningOut(): Promise<Answer<Loss>> {
  const me = await request<Me>("/api/me");
  if (!me.ok) return me;
  const { player } = me.value;
  if (player === null || player.managed) return NOTHING;
  if (player.username !== undefined) return ok({ of: "session", username: player.username });

  const [own, history] = await Promise.all([
    request<OwnClasses>("/api/me/classes"),
    request<HasHistory>("/api/me/history"),
  ]);
  if (!own.ok) return own;
  if (!history.ok) return history;
  const taught = own.value.classes.find(({ role }) => role === "teacher");
  if (taught) return ok({ of: "class", title: taught.title ?? taught.code });
  return history.value.hasHistory ? ok({ of: "history", name: player.name }) : NOTHING;
}
