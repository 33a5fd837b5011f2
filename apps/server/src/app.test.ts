import { execFileSync, execSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { Client } from "./testing/client";
import { ServerProcess } from "./testing/process";
import { codeOf } from "./testing/site";

const PACKAGE = fileURLToPath(new URL("..", import.meta.url));

test("without the classes' folder and its lines in app.ts, the server builds and plays", async () => {
  // Inside the package, so that its dependencies are found.
  const copy = mkdtempSync(join(PACKAGE, ".copy-"));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  for (const name of ["src", "bundle.mjs", "package.json"])
    cpSync(join(PACKAGE, name), join(copy, name), { recursive: true });
  const config = readFileSync(join(PACKAGE, "tsconfig.json"), "utf8");
  writeFileSync(join(copy, "tsconfig.json"), config.replace("../../", "../../../"));

  rmSync(join(copy, "src/features/classes"), { recursive: true });
  const app = readFileSync(join(copy, "src/app.ts"), "utf8");
  writeFileSync(
    join(copy, "src/app.ts"),
    app
      .replace(/import \{ classesFeature.*\n/, "")
      .replace(/ {4}\.{3}classesFeatures\(.*?\n {4}\}\),\n/s, ""),
  );
  execSync("npx --no -- tsc", { cwd: copy, stdio: "inherit" });
  execFileSync(process.execPath, ["bundle.mjs"], { cwd: copy });

  const server = Object.assign(new ServerProcess(["--no-pages"]), {
    command: join(copy, "dist/lastmove.js"),
  });
  onTestFinished(() => server.dispose());
  const player = await Client.guest((await server.start()).url);
  onTestFinished(() => player.close());
  const match = await player.create("nim 1 1", { opponent: "bot" });
  await player.must("match:move", { id: match.id, version: match.version, move: "1:0" });
  expect((await player.follow(match, ({ status }) => status === "over")).result).toEqual({
    winner: 1,
    by: "play",
  });
  expect(await codeOf(player.send("class:open", {}))).toBe("invalid");
  expect((await player.http("/api/me", "DELETE")).status).toBe(200);
});
