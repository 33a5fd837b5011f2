/**
 * Stands between a page and the server, from the page's next load. A handler is given each frame and
 * both ends: `link` sends to the page, and `server` to the server. Without one, frames pass unchanged.
 */
export function interceptFrames(page, { fromPage, fromServer }) {
  return page.routeWebSocket(/socket\.io/, (link) => {
    const server = link.connectToServer();
    if (fromPage) link.onMessage((frame) => fromPage(String(frame), { link, server }));
    if (fromServer) server.onMessage((frame) => fromServer(String(frame), { link, server }));
  });
}

/** The same, as options for `visit`. */
export const intercepting = (handlers) => ({ prepare: (page) => interceptFrames(page, handlers) });
