import type { Query } from "../common/ReportPage";

export const PROGRESS: Query = { tab: "progress" };

export function pupilQuery(number: number): Query {
  return { ...PROGRESS, pupil: `${number}` };
}
