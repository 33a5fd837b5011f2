import { readSetup, unwrap } from "@lastmove/engine";

export async function openClass(site, size) {
  const teacher = await site.guest();
  const { id } = await teacher.must("class:open", {});
  const viewOf = async (member) => (await member.must("class:view", { id })).view;
  const { code } = await viewOf(teacher);
  const newPupil = async () => {
    const pupil = await site.guest();
    await pupil.must("class:join", { code: ` ${code.slice(0, 3)}-${code.slice(3)}`.toLowerCase() });
    return pupil;
  };
  const pupils = await Promise.all(Array.from({ length: size }, newPupil));
  const csv = (member) =>
    fetch(`${site.url}/api/classes/${id}/results.csv`, {
      headers: { authorization: `Bearer ${member.guest.token}` },
    });
  const start = (mode, setup, after = 0) =>
    teacher.must("class:start", { id, after, mode, setups: [setup] });
  const change = (pupil, what) =>
    teacher.must("class:pupil", { id, pupil: pupil.guest.player.id, ...what });
  const names = async () => (await viewOf(teacher)).pupils.map(({ name }) => name).sort();
  return { start, change, names, id, code, teacher, pupils, viewOf, newPupil, csv };
}

export async function playOut(pupil, id, choose = ({ firstMove }) => firstMove) {
  let { match, seat } = await pupil.must("match:watch", { id });
  for (;;) {
    match = await pupil.follow(match, ({ turn }) => turn !== 1 - seat);
    if (match.status === "over") return { match, seat };
    const { version } = await pupil.must("match:move", {
      id,
      version: match.version,
      move: choose(unwrap(readSetup(match.position))),
    });
    match = await pupil.follow(match, (next) => next.version >= version);
  }
}

/** Resolves with the status and body of a sign-in, and with a connected `pupil` if it succeeded. */
export async function showCard(site, card, more = {}) {
  const answer = await site.connect().http("/api/cards", "POST", { card, ...more });
  return { ...answer, pupil: answer.status === 200 ? site.connect(answer.body) : undefined };
}

/** A class whose pupils are enrolled, and have signed in by their cards. They are numbered from 1. */
export async function enrolClass(site, names) {
  const room = await openClass(site, 0);
  const { id, teacher } = room;
  const { pupils: cards } = await teacher.must("class:enrol", { id, names });
  const pupils = [];
  for (const { card } of cards) pupils.push((await showCard(site, card)).pupil);
  for (const pupil of pupils) await room.viewOf(pupil);
  const read = async (path, member = teacher) =>
    (await member.http(`/api/classes/${id}/${path}`)).body;
  const download = (query = "", member = teacher) =>
    fetch(`${site.url}/api/classes/${id}/progress.csv${query}`, {
      headers: { authorization: `Bearer ${member.guest.token}` },
    });
  const assign = async (more) =>
    (await teacher.must("class:assign", { id, title: "Week 1", ...more })).assignment;
  /** Plays one try at a task to its end. */
  const attempt = async (pupil, assignment, { index = 0, first = "me", choose } = {}) => {
    const { match } = await pupil.must("class:attempt", { id, assignment, index, first });
    return (await playOut(pupil, match, choose)).match;
  };
  return { ...room, cards, pupils, read, download, assign, attempt };
}
