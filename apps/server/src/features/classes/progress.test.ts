import { expect, test } from "vitest";
import { enrolClass, playOut } from "../../testing/classroom";
import { FakeTime } from "../../testing/fake-time";
import { useSite } from "../../testing/site";
import { progressOf } from "./progress/levels";

const WEEK = 7 * 86_400_000;
const time = new FakeTime();
const site = useSite({ time });

test.each([
  ["11111", "too-little", null],
  ["111111", "secure", null],
  ["111110", "learning", null],
  ["101010", "needs-help", null],
  ["000000111111", "needs-help", "up"],
  ["111111110011", "learning", "down"],
  ["111110111111", "secure", null],
])("the chances %s are %s, with trend %s", (latest, level, trend) => {
  expect(progressOf(latest)).toMatchObject({ level, trend });
});

test("the grid says who needs help with what, where there is too little to tell, and how it went by the week", async () => {
  const room = await enrolClass(site, ["Ada", "Bob", "Cy", "Di"]);
  const [ada, bob, cy] = room.pupils;
  // Each try is a choice of side and then one move that matters: only taking both stones wins.
  const wins = { choose: () => "1:0" };
  for (let week = 0; week < 3; week++) {
    const assignment = await room.assign({ setups: ["nim 2"] });
    await room.attempt(ada, assignment, wins);
    await room.attempt(bob, assignment, { choose: () => "1:1" });
    time.skip(WEEK);
  }
  await room.attempt(cy, await room.assign({ setups: ["nim 2"] }), wins);
  await room.download();

  expect((await room.read("progress")).pupils.map(({ ideas }) => ideas)).toEqual([
    { mirror: { chances: 6, kept: 6, level: "secure", trend: null } },
    { mirror: { chances: 6, kept: 3, level: "needs-help", trend: null } },
    { mirror: { chances: 2, kept: 2, level: "too-little", trend: null } },
    {},
  ]);
  const report = await room.read("pupils/2");
  expect(report.ideas.mirror.weeks).toEqual(
    ["2026-12-28", "2027-01-04", "2027-01-11"].map((week) => ({ week, chances: 2, kept: 1 })),
  );
  expect(report.activities).toMatchObject([
    { kind: "homework", played: 0 },
    ...Array(3).fill({ kind: "homework", played: 1, won: 0, winning: 1, kept: 0 }),
  ]);
});

test("giving up, and repeating a task that is done, show nothing of an idea", async () => {
  const room = await enrolClass(site, ["Ada", "Bob"]);
  const [ada, bob] = room.pupils;
  const assignment = await room.assign({ setups: ["nim 2"] });
  for (let tries = 0; tries < 6; tries++) {
    const { match } = await ada.must("class:attempt", {
      id: room.id,
      assignment,
      index: 0,
      first: "me",
    });
    await ada.must("match:resign", { id: match });
    await room.attempt(bob, assignment, { choose: () => "1:0" });
  }
  await room.download();
  expect((await room.read("progress")).pupils.map(({ ideas }) => ideas.mirror?.chances)).toEqual([
    undefined,
    2,
  ]);
});

test("moves are never refused for the assessing of earlier ones", async () => {
  const room = await enrolClass(
    site,
    Array.from({ length: 20 }, (_, index) => `Pupil ${index}`),
  );
  const assignment = await room.assign({ setups: Array(5).fill("nim 2") });
  let isPlaying = true;
  const assessing = (async () => {
    while (isPlaying) await (await room.csv(room.teacher)).text();
  })();
  await Promise.all(
    room.pupils.map(async (pupil) => {
      for (let index = 0; index < 5; index++)
        await room.attempt(pupil, assignment, { index, choose: () => "1:0" });
    }),
  ).finally(() => {
    isPlaying = false;
  });
  await assessing;
  await room.download();
  expect((await room.read("pupils/20")).activities).toMatchObject([
    { won: 5, winning: 5, kept: 5 },
  ]);
});

test("the download has a dated row for each pupil and activity, in the class's zone, with names kept as text", async () => {
  const room = await enrolClass(site, ["Zoë", "=1+1; x"]);
  const [zoe] = room.pupils;
  await room.teacher.must("class:set", { id: room.id, timeZone: "Asia/Tokyo" });
  time.skip(Date.parse("2027-03-01T16:00Z") - time.now());
  await room.start("bot", "nim 1");
  await playOut(zoe, (await zoe.must("class:play", { id: room.id, round: 1, first: "me" })).match);
  const assignment = await room.assign({ title: "@home", setups: ["nim 1"], due: "2027-03-03" });
  time.skip(WEEK);
  await room.attempt(zoe, assignment);

  expect((await (await room.download()).text()).trim().split("\r\n")).toEqual([
    "Name,Pupil,Date,Time,Kind,Title,Status,Due,Time due,Done,Time done,Matches finished,Matches won,Winning positions,Winning positions kept",
    "Zoë,1,2027-03-02,01:00,Against the bot,Nim: 1,Played,,,,,1,1,1,1",
    `"'=1+1; x",2,2027-03-02,01:00,Against the bot,Nim: 1,Did not play,,,,,0,0,0,0`,
    "Zoë,1,2027-03-02,01:00,Homework,'@home,Done late,2027-03-03,23:59,2027-03-09,01:00,1,1,1,1",
    `"'=1+1; x",2,2027-03-02,01:00,Homework,'@home,Not begun,2027-03-03,23:59,,,0,0,0,0`,
  ]);
  const bytes = Buffer.from(await (await room.download("?for=spreadsheet")).arrayBuffer());
  expect(bytes.toString("utf16le")).toMatch(
    /^\ufeffName\tPupil\t.*\r\nZoë\t1\t2027-03-02\t01:00\t/,
  );
});
