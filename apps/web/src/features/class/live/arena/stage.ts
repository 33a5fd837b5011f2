import type { ClassView, TeacherView } from "@lastmove/protocol";
import { useEffect, useReducer } from "react";
import { serverTime } from "../../common/serverTime";

/** Whether the class's arena has stopped pairing. The component is drawn again when it does. */
export function useHasEnded({ activity }: ClassView): boolean {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const left = activity?.endsAt === undefined ? undefined : activity.endsAt - serverTime();
  useEffect(() => {
    if (left === undefined || left <= 0) return;
    const timer = setTimeout(redraw, Math.ceil(left));
    return () => clearTimeout(timer);
  }, [left]);
  return left !== undefined && left <= 0;
}

export function gamesUnderWay({ boards }: TeacherView): number {
  return boards.filter(({ status }) => status !== "over").length;
}
