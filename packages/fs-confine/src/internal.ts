// The building blocks behind Root, with which @x/history commits and copies. They can be misused,
// and any release may change them.
export { requireReplaceable } from "./atomic-write.ts";
export { Confinement } from "./confinement.ts";
export { isGone, toToolError, TreeChanged } from "./errors.ts";
export { offThread } from "./file-system.ts";
export type { FileSystem } from "./file-system.ts";
export { Folder } from "./folder.ts";
export { OpenFile } from "./open-file.ts";
export { Pacer } from "./pacer.ts";
export { confinementOf } from "./root.ts";
export { discard, stageFile, syncStaged, tempName } from "./stage.ts";
