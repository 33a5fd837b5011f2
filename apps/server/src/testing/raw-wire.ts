/** A client that speaks literal JSON, frame by frame, with none of our own client code. */
import { expect, onTestFinished } from "vitest";
import WebSocket from "ws";

export const expectJson = (actual, json) => expect(actual).toMatchObject(JSON.parse(json));

export const refusal = (code) => `{"ok": false, "error": {"code": "${code}"}}`;

export function rawWire(site) {
  async function http(method, path, token = "", body = undefined) {
    const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
    const response = await fetch(site.url + path, { method, headers, body });
    return [response.status, await response.json()];
  }

  async function connect(name) {
    const [, { token, player }] = await http("POST", "/api/guests");
    await http("PATCH", "/api/me", token, `{"name": "${name}"}`);
    return { ...(await open(token)), id: player.id };
  }

  async function open(token) {
    const socket = new WebSocket(`${site.url}/socket.io/?EIO=4&transport=websocket`);
    onTestFinished(() => socket.close());
    const frames = [];
    socket.on("message", (frame) => frames.push(String(frame)));
    async function take(prefix) {
      const indexOf = () => frames.findIndex((frame) => frame.startsWith(prefix));
      while (indexOf() < 0) await new Promise((resolve) => socket.once("message", resolve));
      return JSON.parse(frames.splice(indexOf(), 1)[0].replace(/^\d+/, ""));
    }
    await take("0{");
    socket.send(`40{"token":"${token}"}`);
    await take("40{");

    return {
      token,
      /** Sends a command, and holds its acknowledgement to the JSON given. */
      async says(command, answer = '{"ok": true}') {
        socket.send(`421[${command}]`);
        const [ack] = await take("431[");
        expectJson(ack, answer);
        return ack;
      },
      hears: async (event, news) => expectJson((await take(`42["${event}"`))[1], news),
    };
  }

  return { http, connect, open };
}
