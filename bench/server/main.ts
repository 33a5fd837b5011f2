/** `npm run bench`. This process is the driver. Tables go to stdout, and progress to stderr. */
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { type Options, readOptions, USAGE } from "./options";
import { PROFILES, Stage } from "./process/stage";
import { describeMachine, isInMemory } from "./report/machine";
import { markdown } from "./report/table";

function refuse(reason: string): never {
  console.error(`${reason}\n\n${USAGE}`);
  process.exit(2);
}

function optionsOrRefusal(): Options {
  try {
    return readOptions();
  } catch (error) {
    return refuse(error instanceof Error ? error.message : String(error));
  }
}

/** A folder for this run alone, removed however the run ends. */
function scratchIn(folder: string): string {
  mkdirSync(folder, { recursive: true });
  if (isInMemory(folder)) refuse(`${folder} is in memory, where fsync is free. Choose another.`);
  const scratch = mkdtempSync(join(resolve(folder), "run-"));
  process.on("exit", () => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));
  return scratch;
}

async function bench({ scenarios, data, profile, ...settings }: Options): Promise<void> {
  const scratch = scratchIn(data);
  console.log(`# Server benchmark\n\n${describeMachine(scratch)}`);
  console.log(
    `- Rounds: ${settings.rounds}. Cells are median (min–max); ratios are within a round.`,
  );
  if (settings.quick) console.log("- Quick sizes: these figures mean little.");
  if (profile) console.log(`- Lastmove is slowed by its profiler, which writes to ${PROFILES}/.`);
  console.log();

  for (const { name, run } of scenarios) {
    console.error(`[${Math.round(process.uptime())} s] ${name}`);
    const stage = new Stage(scratch, profile ? name : undefined);
    console.log(markdown(await run({ ...settings, stage })));
  }
  console.error(`[${Math.round(process.uptime())} s] done`);
}

const options = optionsOrRefusal();
if (options.help) console.log(USAGE);
else await bench(options);
