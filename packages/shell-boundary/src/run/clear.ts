import { quote } from "@x/paths";
import type {
  Allowance,
  ApprovalReply,
  Approve,
  DecisionRecord,
  Rater,
  RunRequest,
  RunResult,
  ShellBoundaryOptions,
} from "../contract.ts";
import { storeGrant } from "../policy/grants.ts";
import type { HostsVerdict as Verdict } from "../policy/hosts.ts";
import { raisesNothingNew } from "../policy/judge.ts";
import type { ProjectContext } from "../project/project.ts";
import { answerOf, describeRefusal } from "./reply.ts";

interface Host {
  project: ProjectContext;
  judge: () => Promise<Verdict>;
  judgeOnAuto: () => Promise<Verdict>;
  /** Gives the reason if the command could not be undone. */
  startRecording: ((verdict: Verdict) => Promise<string | undefined>) | undefined;
  /** Whether a command that could not be undone has to ask, whatever else cleared it. */
  needsUndo: boolean;
  approve: Approve | undefined;
  rater: Rater | undefined;
  onDecision: ShellBoundaryOptions["onDecision"];
}

interface Clearance {
  verdict: Verdict;
  /** The human has said yes to it. */
  isApproved: boolean;
  /** Set when the command is not to run. */
  result?: RunResult | undefined;
}

const NOBODY_TO_ASK = "This command needs approval, and there is nobody to ask.";
const RATER_TIMEOUT_MS = 30_000;
const NOT_UNDOABLE = "What this command changes could not be undone:";
const CHANGED = "The project changed while this command waited, so it was not run. Send it again.";

/** Takes a command through the gate, the rater, the human and the recorder, in that order. */
export async function clearToRun(host: Host, request: RunRequest): Promise<Clearance> {
  const verdict = await host.judge();
  const { cwd, kind, reasons } = verdict;
  const record: DecisionRecord = { command: request.command, cwd, kind, reasons };
  try {
    const result = await obstacle(host, request, verdict, record);
    return { verdict, result, isApproved: record.answer !== undefined };
  } finally {
    await host.onDecision?.(record);
  }
}

/** Gives the result for a command that is not to run, and keeps `record` true along the way. */
async function obstacle(
  host: Host,
  request: RunRequest,
  verdict: Verdict,
  record: DecisionRecord,
): Promise<RunResult | undefined> {
  const { command, signal } = request;
  const { cwd, kind, reasons, sandboxed, readOnly } = verdict;
  const aborted: RunResult = { kind: "aborted", output: "", sandboxed, notes: [] };
  const deny = (why: string[]): RunResult => {
    Object.assign(record, { kind: "deny", reasons: why });
    request.onRefusal?.({ reasons: why, allowedBy: [] });
    return { kind: "refused", message: why.join(" ") };
  };
  const refuse = async (opening: string, why: string[]): Promise<RunResult> => {
    request.onRefusal?.({ reasons: why, allowedBy: await allowances(host, verdict) });
    return refusedResult(opening, why, verdict);
  };
  const ask = async (why: string[]): Promise<RunResult | undefined> => {
    Object.assign(record, { kind: "ask", reasons: why });
    if (host.approve === undefined) return refuse(NOBODY_TO_ASK, why);
    const reply = await askHuman(host.approve, host.project, request, {
      ...verdict,
      reasons: why,
    });
    if (reply === undefined) return aborted;
    const answer = answerOf(reply);
    if (answer) record.answer = answer;
    if (answer === "once" || answer === "always") return undefined;
    return refuse(describeRefusal(reply, "to run this command"), why);
  };

  if (kind === "deny") return deny(reasons);
  // Linux takes at most 128 KiB in one argument, and no system takes a NUL.
  if (command.includes("\0") || Buffer.byteLength(command) > 131_000) {
    return deny([
      "A command cannot hold a NUL or exceed 131,000 bytes. Write large text to a file first.",
    ]);
  }
  if (signal?.aborted) return aborted;
  if (kind === "ask") {
    const isRated = verdict.isRatable === true && host.rater !== undefined;
    const objection = isRated && host.rater ? await rate(host.rater, request, verdict) : [];
    if (signal?.aborted) return aborted;
    if (isRated && objection.length === 0) Object.assign(record, { kind: "allow", reasons: [] });
    else {
      const result = await ask([...reasons, ...objection]);
      if (result) return result;
    }
  }
  const startRecording = readOnly ? undefined : host.startRecording;
  const whyNot = await startRecording?.(verdict);
  if (whyNot !== undefined && host.needsUndo && !record.answer && !signal?.aborted) {
    const result = await ask([`${NOT_UNDOABLE} ${whyNot}`]);
    if (result) return result;
  }
  if (signal?.aborted) return aborted;
  if (kind === "allow" && startRecording === undefined) return undefined;

  // While it waited, another command may have put a link where a path was judged.
  const now = await host.judge();
  const isSame =
    now.cwd === cwd &&
    (now.readOnly || !readOnly) &&
    (now.sandboxed === sandboxed || record.answer !== undefined);
  return isSame && raisesNothingNew(now, verdict) ? undefined : deny([CHANGED]);
}

/** Gives `undefined` if the call was aborted first. */
async function askHuman(
  approve: Approve,
  project: ProjectContext,
  { command, signal }: RunRequest,
  { cwd, reasons, sandboxed, hosts, grants = { rules: [], unsandboxed: false } }: Verdict,
): Promise<ApprovalReply | undefined> {
  const request = { command, cwd, reasons: [...reasons], sandboxed, grants: [...grants.rules] };
  const answer = await unlessAborted(
    approve({ kind: "command", ...request, ...(hosts && { hosts: [...hosts] }) }),
    signal,
  );
  if (signal?.aborted) return undefined;
  if (answer !== "always") return answer ?? "dismissed";
  for (const rule of grants.rules)
    await storeGrant(project, { rule, unsandboxed: grants.unsandboxed });
  for (const rule of hosts ?? [])
    await storeGrant(project, { rule, unsandboxed: false, isHost: true });
  return grants.rules.length > 0 || hosts ? "always" : "once";
}

/** Gives the rater's objection, or nothing if it calls the command safe. */
async function rate(
  rater: Rater,
  { command, signal }: RunRequest,
  { cwd, sandboxed }: Verdict,
): Promise<string[]> {
  const patience = new AbortController();
  const giveUp = (): void => patience.abort();
  const timer = setTimeout(giveUp, RATER_TIMEOUT_MS);
  signal?.addEventListener("abort", giveUp);
  try {
    const rating = await unlessAborted(
      rater({ command, cwd, sandboxed, signal: patience.signal }),
      patience.signal,
    );
    if (rating === "safe") return [];
    return [rating === undefined ? "The rater gave no answer." : "The rater did not call it safe."];
  } catch (error) {
    return [`The rater failed: ${quote(String(error).slice(0, 200))}.`];
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", giveUp);
  }
}

function unlessAborted<Answer>(
  answer: Answer | Promise<Answer>,
  signal?: AbortSignal,
): Promise<Answer | undefined> {
  return new Promise((resolve, reject) => {
    const abort = (): void => resolve(undefined);
    if (signal?.aborted) abort();
    signal?.addEventListener("abort", abort);
    void Promise.resolve(answer)
      .then(resolve, reject)
      .finally(() => signal?.removeEventListener("abort", abort));
  });
}

function refusedResult(opening: string, reasons: string[], { grants, hosts }: Verdict): RunResult {
  const rules = grants?.rules.map(quote).join(" and ");
  const option = grants?.unsandboxed ? "allowUnsandboxed" : "allow";
  const needs = [
    ...(rules ? [`${rules} among the ${option} rules`] : []),
    ...(hosts ? [`${hosts.map(quote).join(" and ")} in allowHosts`] : []),
  ];
  const hint = needs.length > 0 ? [`It would run unasked with ${needs.join(", and ")}.`] : [];
  return { kind: "refused", message: [opening, ...reasons, ...hint].join(" ") };
}

async function allowances(
  host: Host,
  { kind, reasons, grants, hosts }: Verdict,
): Promise<Allowance[]> {
  const found: Allowance[] = [];
  if (grants?.rules.length)
    found.push(grants.unsandboxed ? { allowUnsandboxed: grants.rules } : { allow: grants.rules });
  if (kind === "ask" && (await host.judgeOnAuto()).kind === "allow") found.push({ rung: "auto" });
  if (hosts === undefined) return found;
  const isAllowedOtherwise = reasons.length === 1;
  return (isAllowedOtherwise ? [{}] : found).map((each) => ({ ...each, allowHosts: hosts }));
}
