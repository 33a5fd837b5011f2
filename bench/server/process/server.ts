import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { fromRoot } from "../paths";
import { inTime } from "../waiting";
import { Clients } from "./clients";
import type { Question, Usage } from "./probe";

/** Settings that would give a server a store other than the one being compared. */
const OTHER_STORES = ["DATABASE_URL", "REDIS_URL", "FLATFILE_DIR"];

export interface Measured<Value> {
  readonly value: Value;
  readonly cpuMicros: number;
  readonly seconds: number;
}

/** Names the file for the next CPU profile. */
export type ProfileNamer = () => string;

/** A server in a process of its own, with the probe in it. */
export class Server {
  readonly clients: Clients;
  readonly #child: ChildProcess;
  readonly #nameProfile: ProfileNamer | undefined;

  private constructor(child: ChildProcess, port: number, nameProfile?: ProfileNamer) {
    this.clients = new Clients(port);
    this.#child = child;
    this.#nameProfile = nameProfile;
  }

  /** The command must print an address with its port once it listens. */
  static async start(
    command: readonly string[],
    settings: NodeJS.ProcessEnv | undefined,
    nameProfile?: ProfileNamer,
  ): Promise<Server> {
    const env: NodeJS.ProcessEnv = {
      ...process.env,
      NODE_ENV: "production",
      LASTMOVE_RATE_LIMITS: "off",
    };
    for (const name of OTHER_STORES) delete env[name];
    Object.assign(env, settings);
    const probe = new URL("./probe.js", import.meta.url).href;
    const child = spawn(process.execPath, ["--expose-gc", "--import", probe, ...command], {
      cwd: fromRoot("."),
      env,
      stdio: ["ignore", "pipe", "inherit", "ipc"],
    });
    child.on("exit", (code, signal) => {
      if (!child.killed) throw new Error(`${command[0]} stopped by itself (${signal ?? code}).`);
    });
    return new Server(child, await inTime(`${command[0]} to listen`, portOf(child)), nameProfile);
  }

  usage(): Promise<Usage> {
    return this.#ask({ ask: "usage" });
  }

  usageAfterGc(): Promise<Usage> {
    return this.#ask({ ask: "usage-after-gc" });
  }

  /** Moves the calendar on, if the server was started with `BENCH_SKIPS_TIME`. */
  async skip(ms: number): Promise<void> {
    await this.#ask({ ask: "skip", ms });
  }

  /** What the server spends while the work is done. A profile covers just this. */
  async measure<Value>(work: () => Promise<Value>): Promise<Measured<Value>> {
    const file = this.#nameProfile?.();
    const before = await this.#ask({ ask: file === undefined ? "usage" : "start-profile" });
    const began = performance.now();
    const value = await work();
    const seconds = (performance.now() - began) / 1000;
    const after = await this.usage();
    if (file !== undefined) await this.#ask({ ask: "save-profile", file });
    return { value, seconds, cpuMicros: after.cpuMicros - before.cpuMicros };
  }

  async stop(): Promise<void> {
    const exited = once(this.#child, "exit");
    this.#child.kill("SIGTERM");
    this.clients.close();
    await inTime("the server to stop", exited).finally(() => this.#child.kill("SIGKILL"));
  }

  async #ask(question: Question): Promise<Usage> {
    this.#child.send(question);
    const [usage] = await inTime("the probe", once(this.#child, "message"));
    return usage as Usage;
  }
}

function portOf(child: ChildProcess): Promise<number> {
  return new Promise((resolve) => {
    child.stdout?.on("data", (said: Buffer) => {
      const port = /http:\/\/\S+:(\d+)/.exec(String(said))?.[1];
      if (port !== undefined) resolve(Number(port));
    });
  });
}
