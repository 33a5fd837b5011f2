import { CLASS_ROUTE_SCHEMAS } from "@lastmove/protocol/schemas";
import { type Feature, json, route } from "../../../kernel";
import { type HomeworkDeps, homeworkCommands } from "./commands";
import { HomeworkReports } from "./reports";

/** Homework is matches against the perfect bot, which run beside the live activity. `scorePlays` judges them. */
export function classHomework(deps: HomeworkDeps): Feature {
  const { access } = deps;
  const reports = new HomeworkReports(deps);
  return {
    commands: homeworkCommands(deps),
    routes: [
      route({
        method: "GET",
        path: "/api/classes/:id/homework",
        limit: "watching",
        schema: CLASS_ROUTE_SCHEMAS.homework,
        async asPlayer({ id, before }, player) {
          const room = await access.read(id, player.id);
          return room.ok ? json(await reports.list(room.value, before)) : room;
        },
      }),
      route({
        method: "GET",
        path: "/api/classes/:id/homework/:assignment",
        limit: "watching",
        schema: CLASS_ROUTE_SCHEMAS.assignment,
        async asPlayer({ id, assignment }, player) {
          const room = await access.read(id, player.id, "teacher");
          const report = room.ok ? await reports.report(id, assignment) : room;
          return report.ok ? json(report.value) : report;
        },
      }),
    ],
  };
}
