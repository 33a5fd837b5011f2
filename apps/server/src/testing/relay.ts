import { once } from "node:events";
import { connect, createServer } from "node:net";

/** A TCP relay to a port on loopback, whose links can be delayed, cut or stalled. */
export class Relay {
  delayMs = 0;
  links = [];
  /** All that has crossed, either way. */
  traffic = "";
  /** While it is set, nothing gets through and neither end is told, as when a network splits. */
  isSplit = false;

  static async to(port) {
    const relay = new Relay();
    relay.server = createServer((near) => relay.#link(near, connect(port, "127.0.0.1")));
    await once(relay.server.listen(0, "127.0.0.1"), "listening");
    relay.port = relay.server.address().port;
    relay.url = `http://127.0.0.1:${relay.port}`;
    return relay;
  }

  #link(near, far) {
    const link = { near, far, isCut: this.isSplit };
    this.links.push(link);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      const later = (act) => setTimeout(() => link.isCut || act(), this.delayMs);
      from.on("data", (bytes) => later(() => to.write(bytes)));
      from.on("data", (bytes) => {
        this.traffic += bytes;
      });
      from.on("close", () => later(() => to.end()));
      from.on("error", () => {});
    }
  }

  /** Cuts the client's side of every link. The server is not told. Returns the way to tell it. */
  cutNearSide() {
    const cut = this.links.splice(0);
    for (const link of cut) {
      link.isCut = true;
      link.near.destroy();
    }
    return () => {
      for (const { far } of cut) far.destroy();
    };
  }

  split() {
    this.isSplit = true;
    for (const link of this.links) link.isCut = true;
  }

  /** The old links have lost bytes, so they are reset. */
  heal() {
    this.isSplit = false;
    this.cutNearSide()();
  }

  stopReading() {
    for (const { far } of this.links) far.pause();
  }

  close() {
    this.cutNearSide()();
    this.server.close();
  }
}
