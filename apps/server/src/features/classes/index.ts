import {
  type Erasure,
  type Feature,
  type Matches,
  type PlayerNews,
  type Players,
  POLL_MS,
  type Rooms,
  type Sessions,
  type Tokens,
  type UnfinishedMatches,
} from "../../kernel";
import type { Database } from "../../platform/database/database";
import type { RateLimits } from "../../platform/limits/rate-limits";
import type { Locks } from "../../platform/locks/locks";
import type { InBackground } from "../../platform/time/jobs";
import type { Time } from "../../platform/time/time";
import { ClassAccess } from "./common/access";
import { ActivityStore } from "./common/activities";
import { IdeaStore } from "./common/ideas";
import { LoginStore } from "./common/logins";
import { MemberStore } from "./common/members";
import { ClassNews } from "./common/news";
import type { ClassParts } from "./common/parts";
import { notePlays, PlayStore, scorePlays } from "./common/plays";
import { noteCreated, noteFinished, ResultStore } from "./common/results";
import { ScoreStore } from "./common/scores";
import { type ClassSolver, Setups } from "./common/setups";
import { ClassStore } from "./common/store";
import { StumbleStore } from "./common/stumbles";
import { TaskStore } from "./common/tasks";
import { TeacherVisits } from "./common/visits";
import { classHomework } from "./homework";
import { liveLessons } from "./live";
import type { ArenaDeps } from "./live/arena";
import { classProgressReports } from "./progress";
import { classRegister } from "./register";
import { viewCommand } from "./view-command";
import { ClassViews } from "./views";

interface ClassesDeps extends ClassSolver, Pick<ArenaDeps, "pairEntrants"> {
  readonly db: Database;
  readonly time: Time;
  readonly locks: Locks;
  readonly limits: RateLimits;
  readonly inBackground: InBackground;
  /** Whether other nodes may be using the database. */
  readonly isShared: boolean;
  readonly rooms: Rooms;
  readonly players: Players;
  readonly tokens: Tokens;
  readonly erasure: Erasure;
  readonly playerNews: PlayerNews;
  readonly matches: Matches;
  readonly unfinished: UnfinishedMatches;
  readonly sessions: Sessions;
  /** Where other devices can reach this server. */
  addresses(): readonly string[];
}

function partsOf(deps: ClassesDeps): ClassParts {
  const { db, time, locks, rooms, players, matches, unfinished, sessions } = deps;
  const [classes, members] = [new ClassStore(db), new MemberStore(db)];
  return {
    db,
    time,
    players,
    matches,
    unfinished,
    sessions,
    classes,
    members,
    access: new ClassAccess(classes, members, locks),
    news: new ClassNews({ classes, members, rooms, time }, deps.isShared),
    setups: new Setups(deps),
    logins: new LoginStore(db),
    results: new ResultStore(db),
    stumbles: new StumbleStore(db),
    activities: new ActivityStore(db),
    tasks: new TaskStore(db),
    plays: new PlayStore(db),
    scores: new ScoreStore(db),
    ideas: new IdeaStore(db),
  };
}

/** Teachers, their pupils, and the matches that the class owns. It is five features: the view, and one for each folder but `common/`. */
export function classesFeatures(deps: ClassesDeps): Feature[] {
  const {
    time,
    limits,
    inBackground,
    tokens,
    erasure,
    playerNews,
    random,
    pairEntrants,
    addresses,
  } = deps;
  const parts = partsOf(deps);
  const { access, classes, news, matches, sessions } = parts;
  const visits = new TeacherVisits(classes, time);
  const views = new ClassViews({ ...parts, addresses });

  matches.on("event", (_, record) => news.matchChanged(record));
  sessions.on("online-changed", (playerId) => news.onlineChanged(playerId));

  const common: Feature = {
    owner: access,
    commands: viewCommand({ access, views, news, visits, sessions }),
    hooks: {
      async matchCreated(...commit) {
        await noteCreated(...commit);
        await notePlays(...commit);
      },
      async matchFinished(...commit) {
        await noteFinished(...commit);
        await scorePlays(...commit);
      },
    },
    jobs: {
      "class news": [500, () => news.flush()],
      "save teachers' visits": [500, () => visits.save()],
      "poll classes": [POLL_MS, () => news.poll()],
    },
  };
  return [
    common,
    classRegister({ ...parts, visits, tokens, limits, erasure, playerNews }),
    liveLessons({ ...parts, inBackground, pairEntrants }),
    classHomework({ ...parts, random }),
    classProgressReports({ ...parts, inBackground }),
  ];
}
