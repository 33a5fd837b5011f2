import { io, type Socket } from "socket.io-client";
import { inTime } from "../waiting";

interface Request {
  readonly method?: "GET" | "POST";
  readonly token?: string;
  readonly body?: object;
}

/** All of the driver's traffic to one server. */
export class Clients {
  readonly #site: string;
  readonly #sockets: Socket[] = [];

  constructor(port: number) {
    this.#site = `http://127.0.0.1:${port}`;
  }

  /** A WebSocket of its own. Losing it fails the run. */
  async connect(namespace = "/", auth: object = {}): Promise<Socket> {
    const socket = io(this.#site + namespace, {
      auth,
      transports: ["websocket"],
      forceNew: true,
      reconnection: false,
    });
    this.#sockets.push(socket);
    await inTime(
      "a connection",
      new Promise<void>((resolve, reject) => {
        socket.once("connect", resolve).once("connect_error", reject);
      }),
    );
    return socket.on("disconnect", (reason) => {
      throw new Error(`A connection was lost: ${reason}.`);
    });
  }

  async request<Reply>(path: string, request?: Request): Promise<Reply> {
    return JSON.parse(await this.text(path, request)) as Reply;
  }

  async text(path: string, { method, token, body }: Request = {}): Promise<string> {
    const headers = new Headers();
    if (token !== undefined) headers.set("authorization", `Bearer ${token}`);
    if (body !== undefined) headers.set("content-type", "application/json");
    const response = await inTime(
      path,
      fetch(this.#site + path, { method, headers, body: body && JSON.stringify(body) }),
    );
    if (!response.ok) throw new Error(`${path} gave ${response.status}: ${await response.text()}`);
    return inTime(path, response.text());
  }

  close(): void {
    for (const socket of this.#sockets) socket.off("disconnect").disconnect();
  }
}
