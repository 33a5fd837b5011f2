import type { Matches, Players, Sessions, UnfinishedMatches } from "../../../kernel";
import type { Database } from "../../../platform/database/database";
import type { Time } from "../../../platform/time/time";
import type { ClassAccess } from "./access";
import type { ActivityStore } from "./activities";
import type { IdeaStore } from "./ideas";
import type { LoginStore } from "./logins";
import type { MemberStore } from "./members";
import type { ClassNews } from "./news";
import type { PlayStore } from "./plays";
import type { ResultStore } from "./results";
import type { ScoreStore } from "./scores";
import type { Setups } from "./setups";
import type { ClassStore } from "./store";
import type { StumbleStore } from "./stumbles";
import type { TaskStore } from "./tasks";

/** What the register, the live lesson, homework and progress all work with. Each adds only what is its own. */
export interface ClassParts {
  readonly db: Database;
  readonly time: Time;
  readonly players: Players;
  readonly matches: Matches;
  readonly unfinished: UnfinishedMatches;
  readonly sessions: Sessions;
  readonly access: ClassAccess;
  readonly news: ClassNews;
  readonly setups: Setups;
  readonly classes: ClassStore;
  readonly members: MemberStore;
  readonly logins: LoginStore;
  readonly results: ResultStore;
  readonly stumbles: StumbleStore;
  readonly activities: ActivityStore;
  readonly tasks: TaskStore;
  readonly plays: PlayStore;
  readonly scores: ScoreStore;
  readonly ideas: IdeaStore;
}
