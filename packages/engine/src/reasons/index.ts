/** Reasons and their words, without the solvers that find them. */
export { firstProof, HEADLINES, reasonInWords } from "./explain";
export type * from "./reasons";
