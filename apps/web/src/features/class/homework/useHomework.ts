import type { Assignment, ClassView, Homework } from "@lastmove/protocol";
import type { Query } from "../common/ReportPage";
import { type ClassRoute, useClassRoute } from "../common/useClassRoute";
import { useQuery } from "../common/useQuery";

export const HOMEWORK: Query = { tab: "homework" };

export interface HomeworkPage<Entry extends Assignment> extends ClassRoute<Homework<Entry>> {
  /** The address of this page of the list. */
  readonly query: Query;
}

/** The page of the list that the address names. */
export function useHomework<Entry extends Assignment>(view: ClassView): HomeworkPage<Entry> {
  const { before } = useQuery();
  const page: Query = before === undefined ? {} : { before };
  const path = before === undefined ? "homework" : `homework?${new URLSearchParams(page)}`;
  return { ...useClassRoute<Homework<Entry>>(view, path), query: { ...HOMEWORK, ...page } };
}
