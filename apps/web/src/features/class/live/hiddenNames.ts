import type { MatchSummary, Occupant, PupilStanding, TeacherView } from "@lastmove/protocol";

/** The class with each pupil called by their number, as in "Pupil 7". */
export function withNamesHidden(view: TeacherView): TeacherView {
  return {
    ...view,
    pupils: view.pupils.map((pupil) => ({ ...pupil, name: numberedName(pupil) })),
    boards: view.boards.map((match) => withSeatsNumbered(match, view.pupils)),
  };
}

/** Seats are matched to pupils by name, since no two in a class have the same one. */
export function withSeatsNumbered<Shown extends MatchSummary>(
  match: Shown,
  pupils: readonly PupilStanding[],
): Shown {
  function numbered(occupant: Occupant): Occupant {
    if (occupant.bot) return occupant;
    const pupil = pupils.find(({ name }) => name === occupant.name);
    return { name: pupil ? numberedName(pupil) : "A pupil" };
  }
  const [creator, guest] = match.seats;
  return { ...match, seats: [numbered(creator), guest && numbered(guest)] };
}

function numberedName({ number }: PupilStanding): string {
  return `Pupil ${number}`;
}
