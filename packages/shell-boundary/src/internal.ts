// Plumbing for @x/toolset and the apps. Any release may change it.
export { TEMP_FOLDERS } from "@x/sandbox/internal";
export { openGate } from "./gate.ts";
export { abandonedWatches } from "./git/open-watches.ts";
export { withLinkedSecrets } from "./project/linked-secrets.ts";
export { answerOf, describeRefusal } from "./run/reply.ts";
