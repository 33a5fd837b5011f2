import type { Attendance } from "../presence/attendance";
import { lapse } from "./decisions/ending";
import type { Matches } from "./matches";

/** Drops the flags and ends the waits that have run out, among matches whose stored deadline has passed. */
export async function endWhatIsDue(
  due: readonly string[],
  matches: Matches,
  attendance: Attendance,
): Promise<void> {
  const companyIn = await attendance.look(due);
  await Promise.all(
    (await matches.readAll(due)).map(({ match: { id } }) =>
      matches.act(id, (record, moment) => lapse(record, moment, companyIn(id))),
    ),
  );
}
