import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { freePort, Service } from "./services";

const deployed = (name) =>
  readFileSync(new URL(`../../../../deploy/${name}`, import.meta.url), "utf8");

/** The proxy of compose.yaml, with its own configuration but for addresses and paths, and one worker. */
export class Nginx extends Service {
  stopSignal = "SIGTERM";

  constructor(readonly nodes) {
    super();
  }

  get url() {
    return `http://127.0.0.1:${this.port}`;
  }

  async start() {
    this.frontProxyPort ??= await freePort();
    return super.start();
  }

  launch() {
    const site = deployed("nginx.conf")
      .replace(/node-(\d):3000/g, (_, number) => `127.0.0.1:${this.nodes[number - 1].port}`)
      .replace("listen 80;", `listen 127.0.0.1:${this.port};`)
      .replace("listen 81;", `listen 127.0.0.1:${this.frontProxyPort};`);
    const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
      (use) => `${use}_temp_path ${use};`,
    );
    const main = deployed("nginx-main.conf")
      .replace("user nginx;", "daemon off; pid pid;")
      .replace("worker_processes auto;", "worker_processes 1;")
      // Only root may go above the hard limit.
      .replace(/worker_rlimit_nofile \d+;/, "worker_rlimit_nofile 4096;")
      .replace("error_log stderr crit;", "error_log stderr notice;")
      .replace(/include .*default.conf;/, () => `${paths.join(" ")} ${site}`);
    writeFileSync(join(this.folder, "nginx.conf"), main);
    return {
      program: "nginx",
      args: ["-p", this.folder, "-c", "nginx.conf", "-e", "stderr"],
      ready: /start worker process \d/,
    };
  }
}
