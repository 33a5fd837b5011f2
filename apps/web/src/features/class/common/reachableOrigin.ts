import type { TeacherView } from "@lastmove/protocol";
import { isLocal } from "@/ui/ShareLink";

/** The teacher may well be on localhost, which a phone cannot reach. */
export function reachableOrigin({ addresses }: TeacherView): string {
  return isLocal(location) ? (addresses[0] ?? location.origin) : location.origin;
}
