// Stands in for Next's server actions, which an exported site cannot have, for Next's warnings to developers,
// for polyfills that no browser in `browserslist` needs, for Socket.IO's WebTransport, which the server does
// not offer, and for its binary messages, since the protocol is all JSON.
export const WT = undefined;
export const deconstructPacket = undefined;
export const reconstructPacket = undefined;
export const decode = undefined;
