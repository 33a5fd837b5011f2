/** Private PostgreSQL and Redis servers on loopback, which a test or the benchmark may stop and start. */
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { chownSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { checkPortIsFree } from "../transport/http/port";
import { type Certificate, makeCertificate } from "./certificate";
import { findProgram } from "./programs";

/** PostgreSQL will not run as root. */
const UNPRIVILEGED = process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : undefined;

interface Launch {
  readonly program: string;
  readonly args: readonly string[];
  /** What it says once it serves. */
  readonly ready: RegExp;
  readonly user?: typeof UNPRIVILEGED;
}

function pathOf(program: string): string {
  const path = findProgram(program);
  if (path === undefined) throw new Error(`${program} is not installed.`);
  return path;
}

/** Below the range from which the system picks, so that nothing takes it while its server is stopped. */
export async function freePort(): Promise<number> {
  const port = randomInt(20_000, 32_000);
  try {
    await checkPortIsFree("127.0.0.1", port);
    return port;
  } catch {
    return freePort();
  }
}

export abstract class Service {
  readonly folder: string = mkdtempSync(join(tmpdir(), "lastmove-"));
  port: number | undefined;
  child: ChildProcess | undefined;
  abstract readonly stopSignal: NodeJS.Signals;

  abstract launch(): Launch;

  async start(): Promise<this> {
    this.port ??= await freePort();
    const { program, args, ready, user } = this.launch();
    const child = spawn(pathOf(program), args, { cwd: this.folder, ...user });
    this.child = child;
    let said = "";
    await new Promise<void>((resolve, reject) => {
      child.on("exit", () => reject(new Error(`${program} did not start: ${said}`)));
      for (const stream of [child.stdout, child.stderr])
        stream.on("data", (text: Buffer) => {
          said = said.slice(-2_000) + text;
          if (ready.test(said)) resolve();
        });
    });
    return this;
  }

  async stop(): Promise<void> {
    if (this.child?.exitCode !== null || this.child.signalCode !== null) return;
    this.child.kill(this.stopSignal);
    await once(this.child, "exit");
  }

  async dispose(): Promise<void> {
    await this.stop();
    rmSync(this.folder, { recursive: true, force: true });
  }
}

export class Postgres extends Service {
  /** Its "immediate shutdown", which is a crash: the next start recovers from the log. */
  readonly stopSignal = "SIGQUIT";
  readonly certificate: Certificate | undefined;
  readonly #waitsForDisk: boolean;

  constructor({
    hasTls = false,
    waitsForDisk = false,
  }: { hasTls?: boolean; waitsForDisk?: boolean } = {}) {
    super();
    this.#waitsForDisk = waitsForDisk;
    this.certificate = hasTls ? makeCertificate(this.folder) : undefined;
    for (const path of [this.folder, ...Object.values<string>(this.certificate ?? {})])
      if (UNPRIVILEGED) chownSync(path, UNPRIVILEGED.uid, UNPRIVILEGED.gid);
    const args = "-D data -U lastmove -A trust -E UTF8 --no-locale --no-sync".split(" ");
    execFileSync(pathOf("initdb"), args, { cwd: this.folder, ...UNPRIVILEGED });
  }

  get url(): string {
    return `postgres://lastmove@127.0.0.1:${this.port}/postgres`;
  }

  launch(): Launch {
    const settings = [
      "listen_addresses=127.0.0.1",
      "unix_socket_directories=",
      `fsync=${this.#waitsForDisk}`,
    ];
    const { cert, key } = this.certificate ?? {};
    if (cert) settings.push("ssl=on", `ssl_cert_file=${cert}`, `ssl_key_file=${key}`);
    return {
      program: "postgres",
      args: ["-D", "data", "-p", `${this.port}`, ...settings.flatMap((line) => ["-c", line])],
      ready: /ready to accept connections/,
      user: UNPRIVILEGED,
    };
  }
}

export class Redis extends Service {
  readonly stopSignal = "SIGKILL";

  get url(): string {
    return `redis://127.0.0.1:${this.port}`;
  }

  launch(): Launch {
    return {
      program: "redis-server",
      args: ["--bind", "127.0.0.1", "--port", `${this.port}`, "--save", ""],
      ready: /Ready to accept connections/,
    };
  }
}
