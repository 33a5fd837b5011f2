import { ok } from "@lastmove/engine";
import type { Handlers, Sessions } from "../../kernel";
import type { ClassAccess } from "./common/access";
import type { ClassNews } from "./common/news";
import type { TeacherVisits } from "./common/visits";
import type { ClassViews } from "./views";

interface ViewCommandDeps {
  readonly access: ClassAccess;
  readonly views: ClassViews;
  readonly news: ClassNews;
  readonly visits: TeacherVisits;
  readonly sessions: Sessions;
}

/** As `match:watch` does for a match, `class:view` subscribes the caller, counts them as there, and then reads. */
export function viewCommand({ access, views, news, visits, sessions }: ViewCommandDeps): Handlers {
  return {
    "class:view": {
      limit: "watching",
      async asPlayer({ id }, { playerId }) {
        let room = await access.read(id, playerId);
        // While a round's matches are being made, a paired pupil would seem to have none.
        if (room.ok && room.value.row.unstarted)
          room = await access.locked(id, () => access.read(id, playerId));
        if (!room.ok) return room;
        news.subscribe(room.value);
        visits.note(room.value);
        await sessions.saveOnline();
        return ok({ view: await views.read(room.value) });
      },
    },
  };
}
