import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { showCard } from "../../testing/classroom";
import { FakeTime } from "../../testing/fake-time";
import { execute } from "../../testing/places";
import { restoreStored, STORED } from "../../testing/recording";
import { codeOf, useSite } from "../../testing/site";

const FORMAT = "006-quiet-indexes";
const { at, guests, readings } = JSON.parse(readFileSync(`${STORED}${FORMAT}.json`));
const [ada, bob] = guests.map(({ player }) => player);
const classId = readings[2]["/api/me/classes"].classes[0].id;
const matchId = readings[0][`class ${classId}`].match;

/** The stored class, in which Ada and Bob have played each other, after some more statements. */
function useStored(statements) {
  const time = new FakeTime();
  time.skip(at - time.now());
  return useSite({ time }, async (place) => {
    await restoreStored(FORMAT, place);
    for (const statement of statements) await execute(place, statement);
  });
}

const named = useStored([
  `update players set name = 'Ada Lovelace' where id = '${ada.id}'`,
  `update players set name = 'Bobby' where id = '${bob.id}'`,
  `update class_members set named_by_teacher = 1 where player_id = '${ada.id}'`,
  `insert into classes values ('other', 'CCCCCC', 'key', null, 0, 0, 0, null, ${at})`,
  `insert into class_members values ('other', '${ada.id}', 'pupil', 0, ${at})`,
]);
const promoted = useStored([
  `update players set name = 'Ada Lovelace' where id = '${ada.id}'`,
  `update class_members set named_by_teacher = 1, role = 'teacher' where player_id = '${ada.id}'`,
  `update classes set used_at = ${at - 1_000_000}`,
]);
const removed = useStored([
  `update class_members set role = 'removed' where player_id = '${ada.id}'`,
]);

test("a name that a teacher gave moves into its class, and a nickname also stays the pupil's", async () => {
  const [asAda, asBob, teacher] = guests.map((guest) => named.connect(guest));
  const { view } = await teacher.must("class:view", { id: classId });
  expect(view.pupils.map(({ name }) => name).sort()).toEqual(["Ada Lovelace", "Bobby"]);
  expect(view.boards[0].seats.map(({ name }) => name).sort()).toEqual(["Ada Lovelace", "Bobby"]);
  expect((await asBob.http("/api/me")).body.player.name).toBe("Bobby");

  const own = (await asAda.http("/api/me")).body.player.name;
  expect(own).not.toBe("Ada Lovelace");
  expect((await asAda.must("class:view", { id: "other" })).view.name).toBe(own);
  const listed = JSON.stringify((await named.connect().http("/api/matches")).body);
  expect([listed.includes(own), listed.includes("Lovelace")]).toEqual([true, false]);
});

test("so does that of a pupil who has since become a teacher", async () => {
  expect((await promoted.connect(guests[0]).http("/api/me")).body.player.name).not.toBe(
    "Ada Lovelace",
  );
});

test("upgrading does not count as using a class", async () => {
  expect(await execute(promoted.place, "select used_at from classes")).toEqual([
    { used_at: at - 1_000_000 },
  ]);
});

test("a stored class match is an owned one, and its moves are assessed", async () => {
  const [asAda, , teacher] = guests.map((guest) => named.connect(guest));
  expect((await named.connect().http(`/api/matches/${matchId}`)).status).toBe(404);
  expect(await codeOf(asAda.send("match:rematch", { id: matchId }))).toBe("not-allowed");
  const csv = await fetch(`${named.url}/api/classes/${classId}/results.csv`, {
    headers: { authorization: `Bearer ${teacher.guest.token}` },
  });
  const tallies = (await csv.text()).trim().split("\r\n").slice(1);
  expect(tallies.map((row) => row.replace(/^[^,]*,/, "")).sort()).toEqual(["1,0,0,0", "1,1,1,1"]);
});

test("a pupil who was removed no longer has the class's matches, and their partner still does", async () => {
  const [asAda, asBob] = guests.map((guest) => removed.connect(guest));
  const find = async (client) =>
    (await client.http("/api/me/matches")).body.matches.find(({ id }) => id === matchId);
  expect(await find(asAda)).toBeUndefined();
  expect((await find(asBob)).seats).toContainEqual({ name: "Former pupil" });
  expect((await asBob.must("match:watch", { id: matchId })).match.moves).toEqual(["1:0", "2:0"]);
});

test("a stored class takes cards and homework, and its download keeps the old totals", async () => {
  const teacher = named.connect(guests[2]);
  const { pupils } = await teacher.must("class:enrol", {
    id: classId,
    names: ["Ada Lovelace", "Cy"],
  });
  expect(pupils.map(({ existing }) => existing)).toEqual([true, undefined]);
  const { pupil } = await showCard(named, pupils[0].card);
  expect((await pupil.must("class:view", { id: classId })).view.match).toBe(matchId);
  await teacher.must("class:assign", { id: classId, title: "First", setups: ["nim 1"] });
  const csv = await fetch(`${named.url}/api/classes/${classId}/progress.csv`, {
    headers: { authorization: `Bearer ${teacher.guest.token}` },
  });
  const rows = (await csv.text()).split("\r\n");
  expect(rows.filter((row) => row.includes(",Homework,First,Not begun,"))).toHaveLength(3);
  expect(rows.filter((row) => row.includes(",Earlier activities,Played,,,,,1,"))).toHaveLength(2);
});
