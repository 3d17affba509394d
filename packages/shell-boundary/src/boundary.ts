import { randomUUID } from "node:crypto";
import { scopeOf } from "@x/history/internal";
import { openScratchFile } from "@x/sandbox";
import { checkLimits } from "@x/sandbox/internal";
import type {
  JobReport,
  RunRequest,
  RunResult,
  ShellBoundary,
  ShellBoundaryOptions,
} from "./contract.ts";
import { checkedRequest, openGate } from "./gate.ts";
import { parseHostRules } from "./policy/hosts.ts";
import type { Verdict } from "./policy/judge.ts";
import { recoverGit } from "./recover.ts";
import { clearToRun } from "./run/clear.ts";
import { execute } from "./run/execute.ts";
import { Jobs } from "./run/jobs.ts";
import { OpenCalls } from "./run/open-calls.ts";
import { Recorder } from "./run/record.ts";
import { openWorkplace, type Workplace } from "./run/start.ts";

/**
 * Opens the gate, runner and sandbox for one project. A command runs unasked only when the rung
 * allows it. The gate judges a command's text: only the sandbox bounds what a program then does.
 *
 * Rejects for a malformed option or rule, on Windows, and when a required sandbox cannot start.
 */
export async function createShellBoundary(options: ShellBoundaryOptions): Promise<ShellBoundary> {
  checkLimits(options);
  const gate = openGate(options);
  const { project } = gate;
  const { approve, rater, onDecision } = options;
  const { record = true, owner = `task-${randomUUID().slice(0, 8)}`, onProgress } = options;
  if (typeof owner !== "string" || owner === "") throw new TypeError("The owner must be a name.");
  const recordSettings = { ...scopeOf(options), owner, onProgress, named: new Set<string>() };
  const workplaceOptions = { ...options, env: { ...(options.env ?? process.env) } };
  const jobs = new Jobs();
  let workplace: Workplace | undefined;
  const calls = new OpenCalls();

  const recover = (): Promise<string[]> => recoverGit({ ...workplaceOptions, root: project.root });
  /** For the result of the next command that runs. */
  const recoveryNotes = await recover();

  /** The one way from a request to a process, for commands and jobs alike. */
  async function carryOut(given: RunRequest, isJob: boolean): Promise<RunResult | JobReport> {
    const request = checkedRequest(given);
    workplace ??= openWorkplace(project, workplaceOptions);
    // Otherwise this command would take what a killed host's had left for the user's own.
    recoveryNotes.push(...(await recover()));
    const recorder = new Recorder(project, recordSettings);
    const host = {
      startRecording: record
        ? (verdict: Verdict) => recorder.start(request.command, verdict, isJob)
        : undefined,
      needsUndo: gate.rung === "auto",
      project,
      rater,
      onDecision,
      approve: request.approve ?? approve,
      judge: () => gate.judge(request),
      judgeOnAuto: () => gate.judgeOnAuto(request),
    };
    let outcome: RunResult | JobReport | undefined;
    try {
      const { verdict, result, isApproved } = await clearToRun(host, request);
      if (result) return result;
      const { sandboxed } = verdict;
      recorder.tellUser(recoveryNotes.splice(0));
      return (outcome = await execute(workplace, jobs, request, verdict, {
        isJob,
        guardsGit: gate.rung !== "bypass",
        hosts: sandboxed ? [...gate.allowedHosts(), ...parseHostRules("hosts", request.hosts)] : [],
        readOnlyPaths: sandboxed && !isApproved ? recorder.holdBack() : [],
        recorder,
      }));
    } finally {
      // A job's recording ends with the job.
      if (outcome?.kind !== "job") await recorder.finish();
    }
  }

  return {
    root: project.root,
    owner,
    get rung() {
      return gate.rung;
    },
    get sandbox() {
      return gate.sandbox;
    },
    setRung: gate.setRung,
    decide: gate.decide,
    run: (request) => calls.make(request, (each) => carryOut(each, false)) as Promise<RunResult>,
    jobs: {
      start: (request) => calls.make(request, (each) => carryOut(each, true)),
      list: () => jobs.list(),
      read: (id, onRefusal) => jobs.read(id, onRefusal),
      stop: (id, onRefusal) => jobs.stop(id, onRefusal),
      stopAll: () => jobs.stopAll(),
    },
    openScratchFile: (file) => workplace && openScratchFile(project.view, file),
    async close() {
      await calls.abortAll();
      await jobs.stopAll();
      await workplace?.sandbox.close();
    },
  };
}
