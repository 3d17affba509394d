export {
  PatchSafetyError,
  describeRecovery,
  listHistory,
  recover as recoverPatches,
  startRecording,
  undo as undoPatch,
} from "@x/history";
export { hashContent } from "@x/history/internal";
export type {
  Conflict,
  HistoryEntry,
  PatchErrorCode,
  RecordedChange,
  Recording,
  RecordingOptions,
  Recovery,
  UndoOptions,
  UndoResult,
} from "@x/history";
export { applyPatchAtomic, applyPatchText, commitPlan } from "./apply.ts";
export type { ApplyResult, CommitOptions, CommitResult } from "./apply.ts";
export type {
  FileEdit,
  PatchOperation,
  PatchPolicy,
  PatchSetV1,
  PreparedOperation,
  PreparedPatch,
} from "./contract/contracts.ts";
export { computePatchSnapshotHash } from "./contract/hash.ts";
export { normalizePatchPath } from "./contract/patch-path.ts";
export { planEdits, planPatch } from "./plan/plan.ts";
export type { FileChange, Plan } from "./plan/plan.ts";
export { preparePatch } from "./plan/prepare.ts";
