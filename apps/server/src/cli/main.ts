#!/usr/bin/env node
import { Command, InvalidArgumentError, Option } from "commander";
import { version } from "../../package.json";
import { namesProxies } from "../transport/guards/proxies";
import type { DataFlags } from "./backup";
import type { FreshFlags } from "./fresh";
import { withFlagsKeptByNpm } from "./npm-flags";
import type { ServeFlags } from "./serve";
import type { SolveFlags } from "./solve";
import type { TableFlags } from "./table";

function port(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError("A port is a whole number from 0 to 65535.");
}

/** An empty one is a script's unset variable, and would put the database wherever the script ran. */
function folder(text: string): string {
  if (text !== "") return text;
  throw new InvalidArgumentError("Name a folder.");
}

function seconds(text: string): number {
  if (Number(text) > 0) return Number(text);
  throw new InvalidArgumentError("Give a number of seconds above 0, such as 0.5 or 60.");
}

function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

function origins(text: string, earlier: readonly string[]): string[] {
  if (/^https?:\/\//.test(text) && URL.canParse(text)) return [...earlier, new URL(text).origin];
  throw new InvalidArgumentError("An origin looks like https://games.example.org.");
}

function proxies(text: string, earlier: readonly string[]): string[] {
  const all = [...earlier, ...text.split(/[\s,]+/).filter(Boolean)];
  if (all.every(namesProxies)) return all;
  throw new InvalidArgumentError(
    "Give addresses or ranges, such as 127.0.0.1 or 10.0.0.0/8, or loopback.",
  );
}

const data = new Option("--data <dir>", "the folder of the database, unless DATABASE_URL is set")
  .default("data")
  .argParser(folder);

const program = new Command("lastmove")
  .description("Play and solve mathematical strategy games.")
  .version(version);

const serveCommand = program
  .command("serve")
  .description("serve the whole app on one port")
  .addOption(
    new Option("--port <port>", "the port, or 0 for any").env("PORT").default(3000).argParser(port),
  )
  .addOption(data)
  .option("--lan", "listen on every network, not only on this machine")
  .option("--school", "no lobby or public lists: only classes, invitations, bots and learning")
  .option("--host <address>", "listen on this address")
  .option("--origin <url>", "also accept pages from this origin, as behind a proxy", origins, [])
  .option("--trust-proxy <addresses>", "believe X-Forwarded- headers from these", proxies, [])
  .option("--metrics-port <port>", "serve Prometheus metrics on this port", port)
  .option("--metrics-host <address>", "and on this address", "127.0.0.1")
  .option("--no-pages", "serve only the API and the sockets")
  .action(async (flags: ServeFlags) => (await import("./serve")).serve(flags));

program
  .command("solve")
  .description("say who wins, with which moves, and why")
  .argument("[setup...]", 'such as "nim 3 4 5"; without one, each line of standard input')
  .option("--json", "print one JSON object per line")
  .option("--grundy", "work out the Grundy value even where that is costly")
  .option("--brief", "find one winning move rather than all, and no replies")
  .option("--each", "the setup has no position: take one from each line of standard input")
  .option("--columns", "read each line of standard input as a spreadsheet's cells")
  .option("--budget <seconds>", "the time allowed for each setup", seconds, 10)
  .action(async (words: string[], flags: SolveFlags) =>
    (await import("./solve")).solveAll(words, flags),
  );

program
  .command("table")
  .description("print the Grundy values of 0 to N, or who wins, their pattern, and which lose")
  .argument(
    "<setup...>",
    'a setup of one heap N, such as "subtraction 30 take=1,3,4", or of one pair',
  )
  .addOption(new Option("--json", "print one JSON object").conflicts("csv"))
  .option("--csv", "print n,value rows; the pattern goes to standard error")
  .addOption(
    new Option("--losing", "print every losing position, one on each line").conflicts("csv"),
  )
  .action(async (words: string[], flags: TableFlags) =>
    (await import("./table")).printTable(words, flags),
  );

program
  .command("fresh")
  .description("invent games that nobody has memorised, one setup on each line")
  .option(
    "--level <1-4>",
    "1 yields to a minute's thought, and 4 is for contests",
    wholeNumber(1, 4),
    2,
  )
  .option("--seed <number>", "the same seed gives the same games", wholeNumber(0, 2 ** 32 - 1))
  .option("--count <number>", "how many games", wholeNumber(1, 1_000_000), 1)
  .option("--second", "follow each with a second position under the same rule")
  .option("--rules", "put each game's rule in words above it, as a comment")
  .action(async (flags: FreshFlags) => (await import("./fresh")).printFresh(flags));

program
  .command("backup")
  .description("copy the database, which may be in use, to a new file")
  .argument("<file>")
  .addOption(data)
  .action(async (file: string, flags: DataFlags) =>
    (await import("./backup")).writeBackup(file, flags),
  );

program
  .command("restore")
  .description("fill a new database from a backup")
  .argument("<file>")
  .addOption(data)
  .action(async (file: string, flags: DataFlags) =>
    (await import("./backup")).restoreBackup(file, flags),
  );

const admin = program.command("admin").description("change an account, even while the server runs");
for (const [action, description] of [
  ["add-moderator", "let an account deal with reports"],
  ["remove-moderator", "make it an ordinary account again"],
  ["reset-password", "sign an account out everywhere, and print a new password and recovery code"],
] as const) {
  admin
    .command(action)
    .description(description)
    .argument("<username>")
    .addOption(data)
    .action(async (username: string, flags: DataFlags) =>
      (await import("./admin")).runAdmin(action, username, flags),
    );
}

// A reader such as `head` may leave early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

// As with the other variables, an empty one counts as unset.
if (process.env.PORT === "") delete process.env.PORT;

function commandLine(): string[] {
  const [command, ...args] = process.argv.slice(2);
  if (command !== "serve") return process.argv.slice(2);
  try {
    return [command, ...withFlagsKeptByNpm(args, serveCommand.options, process.env)];
  } catch (error) {
    return program.error(`Lastmove could not start. ${(error as Error).message}`);
  }
}

await program.parseAsync(commandLine(), { from: "user" });
