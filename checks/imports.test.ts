/** Holds the source to the layout in docs/architecture.md. Type imports count, and tests do not. */
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path/posix";
import { describe, expect, test } from "vitest";

const IMPORT = /(?:\bfrom|\bimport\(?|declare module|new URL\()\s*"((?:\.|@\/)[^"]*)"/g;
const ENDINGS = [".ts", ".tsx", "/index.ts"];

/** Each tree's top folders, lowest first. One imports only those before it. `.` is the files at the root. */
const LAYERS = {
  "apps/server/src": ["platform", "kernel", "features", "transport", ".", "cli"],
  "apps/web/src": ["browser", "ui", "boards", "data", "widgets", "features", "app", "."],
  "packages/engine/src":
    "base notation rules families language reasons solving games catalogue bots fresh lab puzzles .".split(
      " ",
    ),
  "packages/course/src": ["."],
  "packages/protocol/src": ["."],
};

const SOURCE = new Set(
  execFileSync("git", ["ls-files", "--cached", "--others", "--exclude-standard"], {
    encoding: "utf8",
  })
    .split("\n")
    .filter(
      (file) =>
        /\.(tsx?|css)$/.test(file) && !/\.test\.ts$|\/testing\//.test(file) && existsSync(file),
    ),
);

function importsIn(root) {
  return [...SOURCE]
    .filter((file) => file.startsWith(`${root}/`))
    .flatMap((file) =>
      [...readFileSync(file, "utf8").matchAll(IMPORT)].flatMap(([, path]) => {
        const base = path.startsWith("@/") ? join(root, path.slice(2)) : join(dirname(file), path);
        const target = ["", ...ENDINGS]
          .map((ending) => base + ending)
          .find((one) => SOURCE.has(one));
        return target ? [{ from: relative(root, file), to: relative(root, target) }] : [];
      }),
    );
}

const layerOf = (file) => (file.includes("/") ? file.split("/")[0] : ".");
const featureOf = (file) => (layerOf(file) === "features" ? file.split("/")[1] : undefined);
const written = (imports) => imports.map(({ from, to }) => `${from} imports ${to}`);

/** The imports between folders that lie on a cycle. */
function onCycles(imports) {
  const between = imports.filter(({ from, to }) => dirname(from) !== dirname(to));
  const imported = new Map();
  for (const { from, to } of between)
    imported.set(dirname(from), (imported.get(dirname(from)) ?? new Set()).add(dirname(to)));
  function reaches(start, goal) {
    const reached = new Set([start]);
    for (const folder of reached) for (const next of imported.get(folder) ?? []) reached.add(next);
    return reached.has(goal);
  }
  return between.filter(({ from, to }) => reaches(dirname(to), dirname(from)));
}

test("a cycle through three folders is found, and nothing beside it", () => {
  const cycle = ["a/1 b/1", "b/2 b/c/1", "b/c/2 a/2"].map((pair) => ({
    from: pair.split(" ")[0],
    to: pair.split(" ")[1],
  }));
  expect(onCycles([...cycle, { from: "d/1", to: "a/1" }])).toEqual(cycle);
});

describe.each(Object.entries(LAYERS))("%s", (root, layers) => {
  const imports = importsIn(root);

  test("no folder lies on a cycle", () => {
    expect(imports).not.toEqual([]);
    expect(written(onCycles(imports))).toEqual([]);
  });

  test("imports go down the layers, and never from one feature to another", () => {
    const isWrong = ({ from, to }) =>
      !layers.includes(layerOf(to)) ||
      layers.indexOf(layerOf(from)) < layers.indexOf(layerOf(to)) ||
      (featureOf(from) && featureOf(to) && featureOf(from) !== featureOf(to));
    expect(written(imports.filter(isWrong))).toEqual([]);
  });
});

test("on the server, the kernel and each feature are reached by their index, and features only from the root", () => {
  const unitOf = (file) => (featureOf(file) ? `features/${featureOf(file)}` : layerOf(file));
  const isWrong = ({ from, to }) =>
    /^(kernel|features)\//.test(to) &&
    unitOf(from) !== unitOf(to) &&
    (to !== `${unitOf(to)}/index.ts` || (featureOf(to) && layerOf(from) !== "."));
  expect(written(importsIn("apps/server/src").filter(isWrong))).toEqual([]);
});
