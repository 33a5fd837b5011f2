export type * from "./errors";
export type * from "./events";
export * from "./fold";
export * from "./follower";
export type * from "./http";
export * from "./limits";
export * from "./live";
export * from "./match";
export type * from "./socket";
