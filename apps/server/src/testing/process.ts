import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const COMMAND = fileURLToPath(new URL("../../dist/lastmove.js", import.meta.url));

export const scratchFolder = () => mkdtempSync(join(tmpdir(), "lastmove-"));

/** `lastmove serve` as a process of its own, which can be killed and started again. */
export class ServerProcess {
  folder = scratchFolder();
  port = 0;
  child;

  constructor(readonly flags = []) {}

  get url() {
    return `http://127.0.0.1:${this.port}`;
  }

  async start() {
    const { DATABASE_URL: _database, REDIS_URL: _redis, ...env } = process.env;
    const args = [COMMAND, "serve", "--port", `${this.port}`, "--data", this.folder, ...this.flags];
    this.child = spawn(process.execPath, args, { env, stdio: ["ignore", "pipe", "inherit"] });
    const [said] = await Promise.race([once(this.child.stdout, "data"), once(this.child, "exit")]);
    const port = /:(\d+)/.exec(String(said))?.[1];
    if (port === undefined) throw new Error("The server did not start.");
    this.port = Number(port);
    return this;
  }

  async kill(signal = "SIGKILL") {
    if (this.child.exitCode !== null || this.child.signalCode !== null) return this.child.exitCode;
    this.child.kill(signal);
    const [code] = await once(this.child, "exit");
    return code;
  }

  async dispose() {
    await this.kill();
    rmSync(this.folder, { recursive: true, force: true });
  }
}
