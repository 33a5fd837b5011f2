// Stands in for Next's server actions, which an exported site cannot have, for polyfills that no browser
// in `browserslist` needs, and for Socket.IO's WebTransport, which the server does not offer.
export const WT = undefined;
