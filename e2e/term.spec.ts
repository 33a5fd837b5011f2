import { readFileSync } from "node:fs";
import { playOut } from "../apps/server/src/testing/classroom";
import { violationsOn } from "./support/axe";
import { openTask, progressCell, setHomework, tryOneHeap } from "./support/class-homework";
import { boardsShown, matchOf } from "./support/class-live";
import {
  chooseMerge,
  enrol,
  expectQrCode,
  handOver,
  isIn,
  joinByCode,
  openTab,
  printCards,
  signInByCard,
} from "./support/class-register";
import { swept, test } from "./support/fake-time";
import { board, button, expect, headline, PHONE, target } from "./support/site";

/** As copied out of a spreadsheet: a heading, tabs, a spare column, stray spaces and an empty row. */
const REGISTER = [
  "Surname\tFirst name\tForm",
  "Byron\tAda\t7B",
  "Müller \tZoë\t7B",
  "O'Neill\tBo\t7B",
  "\t\t",
  "Young\tCy\t7B",
  "Ng\tDee\t7B",
  "",
].join("\r\n");
const NAMES = ["Ada Byron", "Zoë Müller", "Bo O'Neill", "Cy Young", "Dee Ng"];
const [ADA, ZOE, BO, CY, DEE] = NAMES;

const HOMEWORK = "Take one or two";
const IDEA = "Pair up the moves";

/** In January it is 13 hours ahead of UTC, so a school morning there has the day before's date in UTC. */
const ZONE = "Pacific/Auckland";

const rowOf = (page, name) => page.getByRole("row").filter({ hasText: name });
const link = (page, name) => page.getByRole("link", { name });

/** Leaves nothing of the last pupil, as a school's devices do overnight. */
async function wipe(phone) {
  await phone.evaluate(() => [localStorage, sessionStorage].map((storage) => storage.clear()));
  await phone.goto("about:blank");
  await phone.context().clearCookies();
}

/** Plays a try for each of `wins`, and presses what is offered after it. */
async function playTries(phone, wins) {
  for (const knows of wins) {
    await tryOneHeap(phone, { most: 2, knows });
    await expect(headline(phone)).toHaveText(knows ? "You won" : "You lost");
    const next = button(phone, knows ? "Your homework" : "Try again");
    await expect(next).toBeInViewport({ ratio: 1 });
    await next.tap();
  }
}

async function doHomework(phone, wins) {
  await openTask(phone, HOMEWORK);
  await playTries(phone, wins);
}

test("a class's two weeks, from a pasted register to the download", async ({
  visit,
  program,
  server,
}) => {
  test.slow();
  /** A step that begins at this time of day in the class's zone. */
  const at = (time, title, step) =>
    test.step(`${time}: ${title}`, async () => {
      await server.time.advance(Date.parse(`${time}+13:00`) - server.time.now());
      return step();
    });
  const teacher = await visit("/class", {
    viewport: { width: 1280, height: 720 },
    timezoneId: ZONE,
  });
  const phone = await visit("/card", PHONE);

  const { id, code, cards, scanned } = await at(
    "2027-01-04T09:00",
    "the teacher pastes the register and prints the cards",
    async () => {
      await button(teacher, "Open a class").click();
      const code = await teacher.locator("[data-code]").textContent();
      const id = teacher.url().split("/").at(-1);
      await enrol(teacher, REGISTER);
      const cards = await printCards(teacher);
      expect(Object.keys(cards)).toEqual(NAMES);
      const holder = await program({ card: cards[ADA] });
      holder.close();
      const scanned = `${server.url}/card#${cards[ADA].replaceAll(" ", "")}.${holder.guest.player.id}`;
      await expectQrCode(teacher.getByRole("listitem").filter({ hasText: ADA }), scanned);
      return { id, code, cards, scanned };
    },
  );

  await at("2027-01-04T09:30", "homework is set for Friday", async () => {
    const setups = ["subtraction 7 take=1-2"];
    await setHomework(teacher, { title: HOMEWORK, setups, due: "2027-01-08" });
    await expect(link(teacher, HOMEWORK)).toContainText("0 of 5 done");
  });

  await at("2027-01-05T08:00", "Ada scans her card and does it at the first try", async () => {
    await phone.goto(scanned);
    await isIn(phone, ADA);
    await doHomework(phone, [true]);
    await expect(phone.getByText("There is nothing to do here.")).toBeVisible();
  });

  await at("2027-01-08T23:50", "Zoë is not Ada, and loses just before it is due", async () => {
    await handOver(phone, ADA);
    await signInByCard(phone, cards[ZOE]);
    await isIn(phone, ZOE);
    await doHomework(phone, [false]);
  });

  await at("2027-01-09T00:10", "on a wiped phone she wins at her third try, late", async () => {
    await wipe(phone);
    await signInByCard(phone, cards[ZOE].toLowerCase());
    await openTab(phone, "Homework");
    await expect(phone.getByRole("heading", { name: "Late" })).toBeVisible();
    await link(phone, "Task 1, 1 try").tap();
    await button(phone, "Try again").tap();
    await playTries(phone, [false, true]);
    await expect(phone.getByText(/^Done late/)).toBeVisible();
  });

  const bo = await at("2027-01-10T10:00", "Bo starts four times, and always takes 2", async () => {
    const bo = await program({ card: cards[BO] });
    const [{ id: assignment }] = (await bo.http(`/api/classes/${id}/homework`)).body.assignments;
    for (let tries = 0; tries < 4; tries++) {
      const { match } = await bo.must("class:attempt", {
        id,
        assignment,
        index: 0,
        first: "me",
      });
      await playOut(bo, match, ({ setup }) => `1:${Number(/\d+/.exec(setup)[0]) - 2}`);
    }
    return bo;
  });

  await at("2027-01-11T08:30", "Cy has lost his card, joins by code, and is merged", async () => {
    await wipe(phone);
    await phone.goto("/class");
    await phone.locator("next-route-announcer").waitFor({ state: "attached" });
    await joinByCode(phone, code, CY);
    await isIn(phone, `${CY} 2`);
    await doHomework(phone, [true]);

    await openTab(teacher, "Pupils");
    await swept(server, (soon) => expect(rowOf(teacher, `${CY} 2`)).toBeVisible(soon));
    await chooseMerge(teacher, `${CY} 2`, CY);
    await expect(teacher.getByRole("dialog")).toContainText(`The card of ${CY} still works.`);
    await button(teacher, "Merge for good").click();
    await expect(teacher.getByRole("table", { name: "5 pupils" })).toBeVisible();
    await openTab(phone, "Live");
    await isIn(phone, CY);
  });

  await at("2027-01-11T09:00", "the teacher sees who has done it, and replays a try", async () => {
    await openTab(teacher, "Homework");
    await link(teacher, HOMEWORK).click();
    await expect(teacher.getByText("3 of 5 done, 2 of them late. 1 has not begun.")).toBeVisible();
    for (const [name, cells] of [
      [ADA, ["Done 5 Jan", "Done in 1 try"]],
      [ZOE, ["Done late, 9 Jan", "Done in 3 tries"]],
      [BO, ["0 of 1 so far", "Not done after 4 tries"]],
      [CY, ["Done late, 11 Jan", "Done in 1 try"]],
      [DEE, ["Not begun", ""]],
    ])
      await expect(rowOf(teacher, name).getByRole("cell")).toHaveText(cells);

    await link(teacher, ZOE).click();
    await expect(link(teacher, /^Try/)).toHaveText([/23:50.*Lost/, /00:10.*Lost/, /00:10.*Won/]);
    await link(teacher, /^Try 1/).click();
    await expect(headline(teacher)).toHaveText("Perfect bot won");
    await expect(teacher.getByRole("list", { name: "Players" })).toContainText("Away");
    await expect(headline(teacher)).toBeInViewport({ ratio: 1 });
    await button(teacher, "First position").click();
    await expect(board(teacher)).toHaveAccessibleName(/Stones: 7\./);
    expect.soft(await violationsOn(teacher)).toEqual([]);
  });

  const [ada, zoe] = [await program({ card: cards[ADA] }), await program({ card: cards[ZOE] })];

  await at("2027-01-12T09:00", "the room is asked for a move", async () => {
    await openTab(teacher, "Live");
    await button(teacher, "Ask the room").click();
    await teacher.getByLabel("Lesson").selectOption("");
    await teacher.getByLabel("Setup line").fill("subtraction 8 take=1-2");
    await button(teacher, "Ask on every phone").click();
    await expect(headline(phone)).toHaveText("Your answer");
    await phone.setViewportSize({ width: 640, height: 360 });
    await expect(button(phone, "There is none")).toBeInViewport({ ratio: 1 });
    await phone.setViewportSize(PHONE.viewport);
    await target(phone, "1:6").tap();
    await button(phone, "Confirm").tap();
    await expect(headline(phone)).toHaveText("Answer sent");
    const question = (await ada.must("class:view", { id })).view.question.id;
    for (const [pupil, move] of [
      [ada, "1:6"],
      [zoe, "1:7"],
      [bo, null],
    ])
      await pupil.must("class:answer", { id, question, move });

    const answers = teacher.getByRole("list", { name: "Answers" }).getByRole("listitem");
    await swept(server, (soon) => expect(teacher.getByText("4 of 4 answered")).toBeVisible(soon));
    await expect(answers).toHaveCount(0);

    await button(teacher, "Show the answers").click();
    await expect(answers).toHaveText([/2 pupils/, /1 pupil/, /1 pupil/]);
    await expect(teacher.locator("[data-answer] b")).toHaveText(["2", "1", "1"]);
    await expect(answers.filter({ hasText: "Right" })).toHaveCount(0);
    await expect(headline(phone)).toHaveText("Answer sent");

    await button(teacher, "Show the truth").click();
    await expect(answers.filter({ hasText: "Right" })).toHaveText([/2 pupils/]);
    await expect(teacher.getByRole("region", { name: "The truth" })).toContainText(
      "To win, take 2",
    );
    await expect(headline(phone)).toHaveText("You were right");
    expect.soft(await violationsOn(phone)).toEqual([]);
    await button(teacher, "Close the question").click();
    await isIn(phone, CY);
  });

  await at("2027-01-15T09:00", "an arena is played to its final standings", async () => {
    await button(teacher, "Arena options").click();
    await teacher.getByRole("radio", { name: "My choice" }).check();
    await teacher.getByLabel("Lesson").selectOption("");
    await teacher.getByLabel("Setup line").fill("subtraction 2 take=1-2");
    await teacher.getByLabel("Different numbers for each game").uncheck();
    expect.soft(await violationsOn(teacher)).toEqual([]);
    await button(teacher, "Start the arena").click();
    await swept(server, (soon) => expect(button(phone, "I start")).toBeVisible(soon));
    expect.soft(await violationsOn(phone)).toEqual([]);
    await expect(boardsShown(teacher).nth(3)).toContainText(`${CY} v ${BO}`);

    await button(phone, "I start").tap();
    await target(phone, "1:0").tap();
    await button(phone, "Confirm").tap();
    await expect(headline(phone)).toHaveText("You won");
    await swept(server, (soon) =>
      expect(phone.getByText("Place 1, with 2 points.")).toBeVisible(soon),
    );

    // Zoë gives Ada the start, and so the game.
    const match = await matchOf(zoe, id);
    await zoe.must("match:choose", { id: match, first: 0 });
    await playOut(ada, match, () => "1:0");

    await button(teacher, "End arena").click();
    const standings = teacher.getByRole("region", { name: "Final standings" });
    await swept(server, (soon) =>
      expect(standings.getByRole("listitem")).toContainText(
        [`1 ${ADA} won 1 of 1`, `1 ${CY} won 1 of 1`, `3 ${ZOE} won 0 of 1`, `3 ${BO} won 0 of 1`],
        soon,
      ),
    );
    await expect(phone.getByText("The arena is over.")).toBeVisible();
    expect.soft(await violationsOn(teacher)).toEqual([]);
  });

  await at("2027-01-15T15:00", "the grid says who needs help, and with what", async () => {
    await openTab(teacher, "Progress");
    const stuck = teacher
      .getByRole("listitem")
      .filter({ has: teacher.getByRole("heading", { name: IDEA }) });
    await expect(stuck.getByRole("listitem")).toHaveText([BO]);
    // Only the first try's choice of side is a chance.
    for (const [name, words] of [
      [ADA, "Secure 6/6"],
      [ZOE, "Too little to tell 3/5"],
      [BO, "Needs help 1/6"],
      [CY, "Secure 6/6"],
      [DEE, "Not met"],
    ])
      await expect(await progressCell(teacher, name, IDEA)).toHaveText(words);

    await rowOf(teacher, ZOE).getByRole("link").click();
    await expect(
      teacher.getByRole("list", { name: `${IDEA}, by week` }).getByRole("listitem"),
    ).toContainText(["Week of 4 Jan: 3 of 4 kept", "Week of 11 Jan: 0 of 1 kept"]);
    await expect(link(teacher, HOMEWORK)).toContainText("Done late");
    await link(teacher, "Back to progress").click();
  });

  await at("2027-01-18T09:00", "on Monday, Friday's arena is shown only on request", async () => {
    await phone.reload();
    await isIn(phone, CY);
    await button(phone, "Show the last lesson").tap();
    await expect(phone.getByText("The arena is over.")).toBeVisible();

    await teacher.goto(`/c/${id}`);
    await expect(teacher.getByText("The last lesson was on Friday 15 January.")).toBeVisible();
    await expect(button(teacher, "Choose an activity")).toBeVisible();
    await button(teacher, "Show it").click();
    await expect(teacher.getByRole("region", { name: "Final standings" })).toBeVisible();
    await openTab(teacher, "Progress");
  });

  await test.step("the download has each activity, dated in the class's zone", async () => {
    const [download] = await Promise.all([
      teacher.waitForEvent("download"),
      link(teacher, "Download for a spreadsheet").click(),
    ]);
    const text = readFileSync(await download.path(), "utf16le");
    const rows = text
      .replace(/^\uFEFF/, "")
      .trimEnd()
      .split("\r\n")
      .map((row) => row.split("\t"));
    const homework = `2027-01-04|09:30|Homework|${HOMEWORK}`;
    const question = "2027-01-12|09:00|Question|Take-away: 8 take=1-2";
    const arena = "2027-01-15|09:00|Arena|Take-away: 2 take=1-2";
    const due = "2027-01-08|23:59";
    expect(rows.map((cells) => cells.join("|"))).toEqual([
      "Name|Pupil|Date|Time|Kind|Title|Status|Due|Time due|Done|Time done|Matches finished|Matches won|Winning positions|Winning positions kept",
      `${ADA}|1|${homework}|Done|${due}|2027-01-05|08:00|1|1|3|3`,
      `${ZOE}|2|${homework}|Done late|${due}|2027-01-09|00:10|3|1|3|3`,
      `${BO}|3|${homework}|Begun|${due}|||4|0|4|0`,
      `${CY}|4|${homework}|Done late|${due}|2027-01-11|08:30|1|1|3|3`,
      `${DEE}|5|${homework}|Not begun|${due}|||0|0|0|0`,
      `${ADA}|1|${question}|Right|||||0|0|0|0`,
      `${ZOE}|2|${question}|Wrong|||||0|0|0|0`,
      `${BO}|3|${question}|Wrong|||||0|0|0|0`,
      `${CY}|4|${question}|Right|||||0|0|0|0`,
      `${DEE}|5|${question}|No answer|||||0|0|0|0`,
      `${ADA}|1|${arena}|Played|||||1|1|1|1`,
      `${ZOE}|2|${arena}|Played|||||1|0|0|0`,
      `${BO}|3|${arena}|Played|||||1|0|0|0`,
      `${CY}|4|${arena}|Played|||||1|1|1|1`,
      `${DEE}|5|${arena}|Did not play|||||0|0|0|0`,
    ]);
  });
});
