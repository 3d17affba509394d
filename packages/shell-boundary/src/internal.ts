// Plumbing for @x/toolset. Any release may change it.
export { answerOf, describeRefusal } from "./run/reply.ts";
