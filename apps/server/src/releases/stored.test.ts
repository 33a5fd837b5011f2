import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { backUp } from "../platform/database/backup";
import { MIGRATIONS } from "../platform/database/migrations";
import { browserAt, signIn } from "../testing/accounts";
import { showCard } from "../testing/classroom";
import { FakeTime } from "../testing/fake-time";
import { readAll, readAsAccount, record, restoreStored, STORED } from "../testing/recording";
import { useSite } from "../testing/site";

const LATEST = Object.keys(MIGRATIONS).at(-1);
const formats = () =>
  readdirSync(STORED)
    .filter((name) => name.endsWith(".sqlite"))
    .map((name) => name.replace(".sqlite", ""));

describe("the present format", () => {
  const time = new FakeTime();
  const site = useSite({ time });

  test("has a database on file (RECORD=1 writes it)", async () => {
    if (process.env.RECORD) {
      const recorded = await record(site, time);
      await backUp(site.place, `${STORED}${LATEST}.sqlite`);
      writeFileSync(`${STORED}${LATEST}.json`, JSON.stringify(recorded));
    }
    expect(formats()).toContain(LATEST);
  });
});

describe.each(formats())("a database of format %s", (format) => {
  const { at, guests, readings, inPlay } = JSON.parse(readFileSync(`${STORED}${format}.json`));
  const time = new FakeTime();
  time.skip(at - time.now());
  const site = useSite({ time }, (place) => restoreStored(format, place));

  test("reads as it did, and its players play on", async () => {
    for (const [index, guest] of guests.entries())
      expect(await readAll(site.url, guest)).toMatchObject(readings[index]);

    const [host, friend] = guests.map((guest) => site.connect(guest));
    const { match } = await host.must("match:join", { id: inPlay });
    await friend.must("match:move", { id: inPlay, version: match.version, move: "c1-c2" });
    await time.advance(700_000);
    expect(await host.follow(match, ({ status }) => status === "over")).toMatchObject({
      moves: ["a1-a2", "c1-c2"],
      result: { winner: 1, by: "time" },
    });
  });
});

describe.each(formats().filter((format) => format >= "008"))(
  "an account of format %s",
  (format) => {
    const { at, account } = JSON.parse(readFileSync(`${STORED}${format}.json`));
    const time = new FakeTime();
    time.skip(at - time.now());
    const site = useSite({ time }, (place) => restoreStored(format, place));

    test("comes out of a backup with its password, recovery code, progress and moderation", async () => {
      const { username, recoveryCode: code, readings } = account;
      const browser = browserAt(site.url);
      expect(
        await readAsAccount(site.connect((await signIn(browser, username)).body)),
      ).toMatchObject(readings);
      const recovery = await browser("/api/recoveries", "POST", {
        username,
        code,
        password: "back in again",
      });
      expect(recovery.status).toBe(200);
    });
  },
);

describe.each(formats().filter((format) => format >= "010"))("a term of format %s", (format) => {
  const { at, term } = JSON.parse(readFileSync(`${STORED}${format}.json`));
  const time = new FakeTime();
  time.skip(at - time.now());
  const site = useSite({ time }, (place) => restoreStored(format, place));

  test("keeps its homework, progress, question and cards", async () => {
    const teacher = site.connect(term.teacher);
    for (const [path, reading] of Object.entries(term.readings))
      expect((await teacher.http(path)).body).toMatchObject(reading);
    const { body, pupil } = await showCard(site, term.card);
    expect((await pupil.must("class:view", { id: body.class })).view).toMatchObject({
      name: "Zoë",
      question: { answer: { move: "2:1", isRight: true } },
    });
  });
});
