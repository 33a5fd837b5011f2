import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { COMMAND } from "../testing/process";
import { linesOf } from "./lines";

const run = (args, input = "") =>
  spawnSync(process.execPath, [COMMAND, "solve", ...args], {
    input,
    encoding: "utf8",
    maxBuffer: 1e8,
  });
const objectsIn = ({ stdout }) =>
  stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

test("a setup may be one argument or several", () => {
  const expected = [
    { setup: "divide 3 4", outcome: "win", grundy: "1", winningMoves: ["2:2"], complete: true },
  ];
  expect(objectsIn(run(["divide 3 4", "--json"]))).toMatchObject(expected);
  expect(objectsIn(run(["--json", "divide", "3", "4"]))).toMatchObject(expected);
  expect(run(["divide 3 4"]).stdout).toMatch(
    /^divide 3 4\n {2}The player to move wins\..*Winning moves: 2:2\n/s,
  );
});

test("a bad line is reported in its place, later lines are answered, and the status is 1", () => {
  const result = run(["--json"], "nim 1\n\n# a comment\nnim 1,000\npick 1-20");
  expect(objectsIn(result)).toMatchObject([
    { outcome: "win" },
    { error: { code: "invalid" }, line: 4 },
    { margin: "10" },
  ]);
  expect(result.status).toBe(1);
  expect(run([], "nim x").stderr).toMatch(/^Line 1: /);
});

test("with --each, the lines are positions of one game, and a doubtful comma asks for --columns", () => {
  const args = ["--json", "--each", "custom", "rule=n -> n / k for k in 2..6"];
  const rule = 'rule="n -> n / k for k in 2..6"';
  const rows = "3,4,\r\n12,345\r\n";
  const doubtful = run(args, rows);
  expect(objectsIn(doubtful)).toMatchObject([
    { setup: `custom 3 4 ${rule}`, winningMoves: ["2:2"] },
    { error: { message: expect.stringContaining("add --columns") }, line: 2 },
  ]);
  expect(doubtful.stderr).toBe("Refused 1 of 2 lines, starting with line 2.\n");
  expect(objectsIn(run([...args, "--columns"], rows))[1].setup).toBe(`custom 12 345 ${rule}`);
});

test("with --each, a comment on a line leaves the options alone", () => {
  expect(run(["--each", "nim misere"], "3 4 # first").stdout).toMatch(/^nim 3 4 misere\n/);
});

test("a workbook is refused once, not line by line", () => {
  expect(run([], "PK\x03\x04\x14\nab\ncd")).toMatchObject({
    status: 1,
    stderr: "This is a workbook or an archive. Save it as CSV.\n",
  });
});

test("--brief gives one winning move, and no replies", () => {
  const [won, lost] = objectsIn(run(["--json", "--brief"], "nim 1 1 1\nnim 2 2"));
  expect(won).toMatchObject({ winningMoves: ["1:0"], complete: false });
  expect(lost).not.toHaveProperty("replies");
});

test("out of time it says unknown, and each line has its own budget", () => {
  const result = run(["--json", "--budget", "0.2"], "cram 7x7\ncram 3x3");
  expect(objectsIn(result)).toMatchObject([
    { outcome: "unknown", complete: false },
    { outcome: "loss" },
  ]);
  expect(result.status).toBe(0);
});

test("100,000 heaps of 100 digits", () => {
  // 12^92 has value 1, and there is an odd number of them.
  const [verdict] = objectsIn(
    run(["--json", "--budget", "100"], `divide ${`${12n ** 92n} `.repeat(100_001)}`),
  );
  expect(verdict).toMatchObject({ outcome: "win", grundy: "1" });
});

test("table prints values and their pattern, and takes a rule whose quotes the shell has eaten", () => {
  const table = (...args) =>
    spawnSync(process.execPath, [COMMAND, "table", ...args], { encoding: "utf8" });
  const pattern = { kind: "periodic", period: 7, preperiod: 0, proved: true };
  expect(
    objectsIn(table("custom", "7", "rule=n -> n - k for k in {1,3,4}", "--json")),
  ).toMatchObject([{ values: [0, 1, 0, 1, 2, 3, 2, 0], pattern }]);
  expect(table("nim 2", "--csv").stdout).toBe("n,value\n0,0\n1,1\n2,2\n");
  expect(table("divide 300").stdout).toContain("base 12");
  expect(table("cram 3x3")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("no table"),
  });
});

const TEXT = "cram 6×6\r\nnim 3 misère\rtake=1–4\n\nlast";
const utf16 = (text) => Buffer.from(text, "utf16le");

test.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-16 with a BOM", utf16(`\ufeff${TEXT}`)],
  ["UTF-16 without one", utf16(TEXT)],
  ["big-endian UTF-16", utf16(`\ufeff${TEXT}`).swap16()],
  [
    "a mixture",
    Buffer.concat([
      Buffer.from("cram 6×6\r\nnim 3 misère\r"),
      Buffer.from("take=1\x964\n\nlast", "latin1"),
    ]),
  ],
  ["Windows-1252", Buffer.from(TEXT.replace("–", "\x96"), "latin1")],
])("%s reads the same wherever the stream is cut", async (_, bytes) => {
  for (let cut = 2; cut < bytes.length; cut++) {
    const lines = [];
    for await (const line of linesOf([bytes.subarray(0, cut), bytes.subarray(cut)]))
      lines.push(line);
    expect(lines).toEqual(["cram 6×6", "nim 3 misère", "take=1–4", "", "last"]);
  }
});

test.each([
  ["UTF-8", Buffer.from("3\n")],
  ["UTF-16", utf16("3\n")],
])("a line of %s is given before any more input is asked for", async (_, bytes) => {
  async function* input() {
    yield bytes;
    throw new Error("The program is waiting for its answer.");
  }
  expect((await linesOf(input()).next()).value).toBe("3");
});

test("table counts and lists the losing positions, of pairs and under misère too", () => {
  const table = (...args) =>
    spawnSync(process.execPath, [COMMAND, "table", ...args], { encoding: "utf8" });
  expect(table("subtraction 9 take=1-3 misere", "--losing")).toMatchObject({
    stdout: "1\n5\n9\n",
    stderr: expect.stringContaining("wins 7 and loses 3"),
  });
  const pairs = 'custom (1,2) rule="(a,b) -> (a-1,b); (a,b) -> (a,b-1)" misere';
  expect(table(pairs).stdout).toMatch(
    /^0: W L W\n1: L W L\n\n.*loses 3: \(0,1\), \(1,0\), \(1,2\)\./,
  );
  expect(table(pairs, "--csv").stdout).toMatch(/^a,b,outcome\n0,0,win\n0,1,loss\n/);
  expect(JSON.parse(table(pairs, "--json", "--losing").stdout)).toMatchObject({
    counts: { losing: 3, winning: 3 },
    losing: ["(0,1)", "(1,0)", "(1,2)"],
  });
});
