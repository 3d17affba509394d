export { applyPatchAtomic, applyPatchText, commitPlan } from "./apply.ts";
export type { ApplyResult, CommitOptions, CommitResult } from "./apply.ts";
export { describeRecovery } from "./commit/describe-recovery.ts";
export { recoverPatches } from "./commit/recover.ts";
export type { Recovery } from "./commit/recover.ts";
export type { Conflict } from "./commit/roll-back.ts";
export type {
  FileEdit,
  PatchOperation,
  PatchPolicy,
  PatchSetV1,
  PreparedOperation,
  PreparedPatch,
} from "./contract/contracts.ts";
export { computePatchSnapshotHash, hashContent } from "./contract/hash.ts";
export { normalizePatchPath } from "./contract/patch-path.ts";
export { PatchSafetyError } from "./error.ts";
export type { PatchErrorCode } from "./error.ts";
export { listHistory } from "./history/list.ts";
export type { HistoryEntry } from "./history/list.ts";
export { undoPatch } from "./history/undo.ts";
export type { UndoOptions, UndoResult } from "./history/undo.ts";
export { planEdits, planPatch } from "./plan/plan.ts";
export type { FileChange, Plan } from "./plan/plan.ts";
export { preparePatch } from "./plan/prepare.ts";
export { startRecording } from "./record/start.ts";
export type { RecordedChange, Recording, RecordingOptions } from "./record/start.ts";
