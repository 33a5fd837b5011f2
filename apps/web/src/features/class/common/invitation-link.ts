import { classLink } from "@/data/links";

const PREFIX = "invite=";

/** The link that makes a colleague one of a class's teachers. */
export function invitationLink(id: string, secret: string): string {
  return `${classLink(id)}#${PREFIX}${secret}`;
}

/** The secret, if the part of an address after the # is an invitation's. */
export function invitationIn(fragment: string): string | undefined {
  return fragment.startsWith(PREFIX) ? fragment.slice(PREFIX.length) : undefined;
}
