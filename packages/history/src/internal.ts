// What the packages above need. It can be misused, and any release may change it.
export { inTurn } from "./tree/batch.ts";
export { commit } from "./commit/commit.ts";
export { requireRecovered, whenRecovered } from "./operations/recover.ts";
export type { RecoveryNote } from "./operations/recover.ts";
export { toByteString, toBytes } from "./diff/byte-string.ts";
export type { ByteString } from "./diff/byte-string.ts";
export { gitDiff } from "./diff/git-diff.ts";
export type { DiffedFile } from "./diff/git-diff.ts";
export { Lines } from "./diff/lines.ts";
export { PatchSafetyError, refusal, refuseAll } from "./error.ts";
export { GIT_PLACEHOLDERS } from "./git/placeholders.ts";
export { isAlive, showAlive } from "./state/socket.ts";
export { fileState, isFolder, isSameState, modeBits } from "./tree/change.ts";
export type { Change, FileState, PathState } from "./tree/change.ts";
export { hashContent } from "./tree/hash.ts";
export { provideParents, survivorsIn } from "./tree/parents.ts";
export { openProject } from "./tree/project.ts";
export type { Project } from "./tree/project.ts";
export {
  ancestorsOf,
  byCodeUnit,
  childOf,
  foldPath,
  nameOf,
  parentOf,
} from "./tree/relative-path.ts";
export { changedMeanwhile, restate } from "./tree/restate.ts";
export { MAX_FILE_BYTES, Tree, tooLarge } from "./tree/tree.ts";
export type { Sighting } from "./tree/tree.ts";
export { markGap } from "./log/gaps.ts";
export { findRecordedRoot, holdsHome } from "./operations/find-root.ts";
export { report } from "./operations/report.ts";
export type { Reporter } from "./operations/report.ts";
export { noteEnd, reportedCalls } from "./record/reported-calls.ts";
export type { ReportedCall } from "./record/reported-calls.ts";
export { scopeOf } from "./record/scope.ts";
