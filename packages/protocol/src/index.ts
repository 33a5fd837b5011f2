export type * from "./errors";
export type * from "./events";
export * from "./fold";
export type * from "./http";
export * from "./limits";
export * from "./match";
export type * from "./socket";
