import type { Answer, Player } from "@lastmove/protocol";
import { CLASS_ROUTE_SCHEMAS, ID_SCHEMA } from "@lastmove/protocol/schemas";
import { csvFile, type Feature, json, pagedCsvFile, type Reply, route } from "../../../kernel";
import type { ClassRow, MemberRow } from "../common/tables";
import { Assessor, type AssessorDeps } from "./assessor";
import { progressRows, resultRows } from "./csv";
import { classProgress, pupilMatches, pupilReport } from "./reports";

/** What each pupil has understood, for their teachers alone. */
export function classProgressReports(deps: AssessorDeps): Feature {
  const { access, members } = deps;
  const assessor = new Assessor(deps);

  /** A download waits for the latest moves to be assessed. A page does not, since it is told when they are. */
  async function download(
    id: string,
    player: Player,
    write: (row: ClassRow) => Promise<Answer<Reply>>,
  ): Promise<Answer<Reply>> {
    const room = await access.read(id, player.id, "teacher");
    if (!room.ok) return room;
    await assessor.catchUp(id);
    return write(room.value.row);
  }

  async function pupilFor(id: string, number: number, player: Player): Promise<Answer<MemberRow>> {
    const room = await access.read(id, player.id, "teacher");
    return room.ok ? members.pupil(id, number) : room;
  }

  return {
    routes: [
      route({
        method: "GET",
        path: "/api/classes/:id/results.csv",
        schema: ID_SCHEMA,
        asPlayer: ({ id }, player) =>
          download(id, player, async ({ code }) =>
            csvFile(`class-${code}.csv`, await resultRows(deps, id)),
          ),
      }),
      route({
        method: "GET",
        path: "/api/classes/:id/progress.csv",
        limit: "downloads",
        schema: CLASS_ROUTE_SCHEMAS.download,
        asPlayer: ({ id, for: dialect }, player) =>
          download(id, player, async (row) =>
            pagedCsvFile(
              `class-${row.code}-progress.csv`,
              progressRows(deps, row),
              dialect ?? "standard",
            ),
          ),
      }),
      route({
        method: "GET",
        path: "/api/classes/:id/progress",
        limit: "watching",
        schema: ID_SCHEMA,
        async asPlayer({ id }, player) {
          const room = await access.read(id, player.id, "teacher");
          return room.ok ? json(await classProgress(deps, id)) : room;
        },
      }),
      route({
        method: "GET",
        path: "/api/classes/:id/pupils/:pupil",
        limit: "watching",
        schema: CLASS_ROUTE_SCHEMAS.pupil,
        async asPlayer({ id, pupil: number }, player) {
          const pupil = await pupilFor(id, number, player);
          return pupil.ok ? json(await pupilReport(deps, pupil.value)) : pupil;
        },
      }),
      route({
        method: "GET",
        path: "/api/classes/:id/pupils/:pupil/:activity",
        limit: "watching",
        schema: CLASS_ROUTE_SCHEMAS.pupilMatches,
        async asPlayer({ id, pupil: number, activity }, player) {
          const pupil = await pupilFor(id, number, player);
          return pupil.ok ? json(await pupilMatches(deps, pupil.value, activity)) : pupil;
        },
      }),
    ],
    jobs: { "assess classes": [1_000, () => assessor.startAll()] },
  };
}
