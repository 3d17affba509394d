export { isPathInside } from "@x/paths";
export { parseHostRule, probeSandbox } from "@x/sandbox";
export { createShellBoundary } from "./boundary.ts";
export { RUNGS } from "./contract.ts";
export type {
  Allowance,
  ApprovalAnswer,
  ApprovalReply,
  Approve,
  CommandApprovalRequest,
  CommandRequest,
  ContactRecord,
  Decision,
  DecisionRecord,
  Grant,
  Job,
  JobReport,
  Rater,
  RaterRequest,
  Refused,
  Rung,
  RunRequest,
  RunResult,
  SandboxMode,
  SandboxStatus,
  ShellBoundary,
  ShellBoundaryOptions,
  ShellJobs,
} from "./contract.ts";
export { listGrants, revokeGrant } from "./policy/grants.ts";
export {
  getCurrentWorkDir,
  getShellWorkDir,
  getStartupWorkDir,
  resolveShellCwd,
} from "./project/cwd.ts";
export type { ShellCwdResult } from "./project/cwd.ts";
