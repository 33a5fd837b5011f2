import { once } from "node:events";
import { createServer, request } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { Nginx } from "../../testing/nginx";
import { ServerProcess } from "../../testing/process";

async function proxyTo(port) {
  const proxy = await new Nginx([{ port }, { port }]).start();
  onTestFinished(() => proxy.dispose());
  return proxy;
}

/** Stands in for a node: it answers with the headers that it got, and accepts every upgrade. */
async function echoingNode() {
  const node = createServer(({ headers }, response) => response.end(JSON.stringify(headers)));
  node.on("upgrade", (_, link) =>
    link
      .on("error", () => {})
      .write("HTTP/1.1 101 Switching\r\nConnection: upgrade\r\nUpgrade: websocket\r\n\r\n"),
  );
  await once(node.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void node.close());
  return node.address().port;
}

test("a visitor's address is taken from a proxy in front, and never from the visitor", async () => {
  const proxy = await proxyTo(await echoingNode());
  const headers = { "x-forwarded-for": "192.0.2.1, 203.0.113.7" };
  const addressAt = async (port) =>
    (await (await fetch(`http://127.0.0.1:${port}`, { headers })).json())["x-forwarded-for"];
  expect(await addressAt(proxy.port)).toBe("127.0.0.1");
  expect(await addressAt(proxy.frontProxyPort)).toBe("203.0.113.7");
});

test("the cookie is Secure when HTTPS has ended in front of the proxy, and only then", async () => {
  const node = await new ServerProcess(["--no-pages", "--trust-proxy", "loopback"]).start();
  onTestFinished(() => node.dispose());
  const proxy = await proxyTo(node.port);
  const cookieAt = async (port, headers) =>
    (await fetch(`http://127.0.0.1:${port}/api/guests`, { method: "POST", headers })).headers.get(
      "set-cookie",
    );
  for (const port of [proxy.port, proxy.frontProxyPort]) {
    expect(await cookieAt(port, { "x-forwarded-proto": "https" })).toContain("Secure");
    expect(await cookieAt(port, {})).not.toContain("Secure");
  }
});

test("one worker of the proxy holds more sockets than the image's 512", async () => {
  const proxy = await proxyTo(await echoingNode());
  const links = [];
  onTestFinished(() => {
    for (const link of links) link.destroy();
  });
  const headers = { connection: "upgrade", upgrade: "websocket" };
  for (let count = 0; count < 1_100; count++) {
    const asked = request(proxy.url, { headers, agent: false }).end();
    asked.on("response", ({ statusCode }) => asked.destroy(new Error(`Refused: ${statusCode}`)));
    const [, link] = await once(asked, "upgrade");
    links.push(link.on("error", () => {}));
  }
  expect(links.filter((link) => link.readyState === "open")).toHaveLength(1_100);
});
