import { randomUUID } from "node:crypto";
import { scopeOf } from "@x/history/internal";
import { quote } from "@x/paths";
import { type HostRule, openScratchFile } from "@x/sandbox";
import { checkLimits, sandboxStatus } from "@x/sandbox/internal";
import { RUNGS } from "./contract.ts";
import type {
  CommandRequest,
  JobReport,
  RunRequest,
  RunResult,
  SandboxStatus,
  ShellBoundary,
  ShellBoundaryOptions,
} from "./contract.ts";
import { readHostGrants } from "./policy/grants.ts";
import { type HostsVerdict, parseHostRules, withHosts } from "./policy/hosts.ts";
import { judge, type Verdict } from "./policy/judge.ts";
import { parseRule, type Rule } from "./policy/rules.ts";
import { openProjectContext } from "./project/project.ts";
import { recoverGit } from "./recover.ts";
import type * as Execute from "./run/execute.ts";
import { Jobs } from "./run/jobs.ts";
import { OpenCalls } from "./run/open-calls.ts";
import type { Workplace } from "./run/start.ts";

const SANDBOX_MODES = ["off", "preferred", "required"] as const;
/** Node's timers take no more. */
const MAX_TIMEOUT_MS = 2 ** 31 - 1;

/**
 * Opens the gate, runner and sandbox for one project. A command runs unasked only when the rung
 * allows it. The gate judges a command's text: only the sandbox bounds what a program then does.
 *
 * Rejects for a malformed option or rule, on Windows, and when a required sandbox cannot start.
 */
export async function createShellBoundary(options: ShellBoundaryOptions): Promise<ShellBoundary> {
  if (process.platform === "win32") {
    throw new Error("The shell boundary needs bash and POSIX paths. On Windows, run it in WSL2.");
  }
  const { approve, rater, onDecision } = options;
  let rung = oneOf("rung", options.rung ?? "assisted", RUNGS);
  const mode = oneOf("sandbox", options.sandbox ?? "preferred", SANDBOX_MODES);
  const rules = {
    allow: parseRules("allow", options.allow),
    allowUnsandboxed: parseRules("allowUnsandboxed", options.allowUnsandboxed),
    deny: parseRules("deny", options.deny),
  };
  const allowHosts = parseHostRules("allowHosts", options.allowHosts);
  checkLimits(options);
  const project = openProjectContext(options);
  const { record = true, owner = `task-${randomUUID().slice(0, 8)}`, onProgress } = options;
  if (typeof owner !== "string" || owner === "") throw new TypeError("The owner must be a name.");
  const recordSettings = { ...scopeOf(options), owner, onProgress, named: new Set<string>() };
  const workplaceOptions = { ...options, env: { ...(options.env ?? process.env) } };
  const jobs = new Jobs();
  let workplace: Workplace | undefined;
  const calls = new OpenCalls();

  const sandbox = (): SandboxStatus => {
    if (mode === "off") return { kind: "off", reason: "The sandbox is turned off." };
    if (mode === "preferred" && rung === "bypass") {
      return { kind: "off", reason: "The bypass rung runs without the sandbox." };
    }
    return sandboxStatus(project.findProgram);
  };
  const status = mode === "required" ? sandbox() : undefined;
  if (status?.kind === "off") {
    throw new Error(
      `The sandbox is required, but cannot start. ${status.reason} ${status.cure ?? ""}`.trim(),
    );
  }
  const recover = (): Promise<string[]> => recoverGit({ ...workplaceOptions, root: project.root });
  /** For the result of the next command that runs. */
  const recoveryNotes = await recover();
  const judgeWith = (request: CommandRequest, hasSandbox: boolean, on = rung): Promise<Verdict> =>
    judge(
      project,
      {
        rung: on === "auto" && !record ? "assisted" : on,
        hasRater: rater !== undefined,
        hasSandbox,
        ...rules,
      },
      request,
    );
  const allowedHosts = (): HostRule[] => [...allowHosts, ...readHostGrants(project)];
  const judgeNow = async (request: CommandRequest): Promise<HostsVerdict> => {
    const verdict = await judgeWith(request, sandbox().kind === "on");
    const wanted = rung === "bypass" ? [] : parseHostRules("hosts", request.hosts);
    return wanted.length > 0 ? withHosts(verdict, wanted, allowedHosts()) : verdict;
  };

  /** The one way from a request to a process, for commands and jobs alike. */
  async function carryOut(given: RunRequest, isJob: boolean): Promise<RunResult | JobReport> {
    const request = checked(given);
    // A process that only decides never loads the code that runs.
    const { clearToRun, execute, openWorkplace, Recorder } = await (runner ??=
      import("./run/execute.ts"));
    workplace ??= openWorkplace(project, workplaceOptions);
    // Otherwise this command would take what a killed host's had left for the user's own.
    recoveryNotes.push(...(await recover()));
    const recorder = new Recorder(project, recordSettings);
    const host = {
      startRecording: record
        ? (verdict: Verdict) => recorder.start(request.command, verdict, isJob)
        : undefined,
      needsUndo: rung === "auto",
      project,
      rater,
      onDecision,
      approve: request.approve ?? approve,
      judge: () => judgeNow(request),
      judgeOnAuto: () => judgeWith(request, sandbox().kind === "on", "auto"),
    };
    let outcome: RunResult | JobReport | undefined;
    try {
      const { verdict, result, isApproved } = await clearToRun(host, request);
      if (result) return result;
      const { sandboxed } = verdict;
      recorder.tellUser(recoveryNotes.splice(0));
      return (outcome = await execute(workplace, jobs, request, verdict, {
        isJob,
        guardsGit: rung !== "bypass",
        hosts: sandboxed ? [...allowedHosts(), ...parseHostRules("hosts", request.hosts)] : [],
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
      return rung;
    },
    get sandbox() {
      return sandbox();
    },
    setRung(next) {
      rung = oneOf("rung", next, RUNGS);
    },
    async decide(given) {
      const { kind, reasons, readOnly, sandboxed } = await judgeNow(checked(given));
      return { kind, reasons, readOnly, sandboxed };
    },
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

let runner: Promise<typeof Execute> | undefined;

/** Gives a copy, so that the caller cannot change a command between its approval and its start. */
function checked(request: RunRequest): RunRequest {
  const { command, cwd = "", timeoutMs = 1 } = request;
  if (typeof command !== "string" || typeof cwd !== "string") {
    throw new TypeError("The command and its cwd must be strings.");
  }
  if (!(timeoutMs > 0 && timeoutMs <= MAX_TIMEOUT_MS)) {
    throw new TypeError(`timeoutMs must be above 0 and at most ${MAX_TIMEOUT_MS}.`);
  }
  const hosts = parseHostRules("hosts", request.hosts).map(({ text }) => text);
  return { ...request, hosts: hosts.length > 0 ? hosts : undefined };
}

function oneOf<Choice extends string>(
  option: string,
  value: Choice,
  choices: readonly Choice[],
): Choice {
  if (choices.includes(value)) return value;
  throw new TypeError(
    `${quote(String(value))} is not a ${option} setting. Choose from: ${choices.join(", ")}.`,
  );
}

function parseRules(option: string, rules: readonly string[] = []): Rule[] {
  if (!Array.isArray(rules)) throw new TypeError(`The ${option} option must be a list of rules.`);
  return (rules as readonly string[]).map(parseRule);
}
