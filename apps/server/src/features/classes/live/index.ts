import { type Feature, POLL_MS } from "../../../kernel";
import { activityCommands } from "./activity-commands";
import { type ArenaDeps, ClassArenas } from "./arena";
import { questionCommands } from "./question-commands";
import { Rounds } from "./rounds";

/** The lesson itself: rounds, the arena and questions to the room. */
export function liveLessons(deps: ArenaDeps): Feature {
  const { access } = deps;
  const rounds = new Rounds(deps);
  const arenas = new ClassArenas(deps, rounds);
  return {
    commands: {
      ...activityCommands(deps, rounds),
      ...questionCommands(deps, rounds),
      "class:stop": {
        limit: "commands",
        asPlayer: ({ id, round }, { playerId }) =>
          access.change(id, playerId, "teacher", (room) => arenas.stop(room, round)),
      },
      "class:ready": {
        limit: "commands",
        asPlayer: ({ id, after }, { playerId }) =>
          access.change(id, playerId, "pupil", (room) => arenas.ready(room, after)),
      },
    },
    start: () => rounds.startUnstarted(),
    jobs: {
      "start rounds": [POLL_MS, () => rounds.startUnstarted()],
      "pair class arenas": [1_000, () => arenas.advanceAll()],
    },
  };
}
