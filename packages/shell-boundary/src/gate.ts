import { quote } from "@x/paths";
import type { HostRule } from "@x/sandbox";
import { sandboxStatus } from "@x/sandbox/internal";
import { RUNGS } from "./contract.ts";
import type {
  CommandRequest,
  RunRequest,
  SandboxStatus,
  ShellBoundary,
  ShellBoundaryOptions,
} from "./contract.ts";
import { readHostGrants } from "./policy/grants.ts";
import { type HostsVerdict, parseHostRules, withHosts } from "./policy/hosts.ts";
import { judge, type Verdict } from "./policy/judge.ts";
import { parseRule, type Rule } from "./policy/rules.ts";
import { openProjectContext, type ProjectContext } from "./project/project.ts";

const SANDBOX_MODES = ["off", "preferred", "required"] as const;
/** Node's timers take no more. */
const MAX_TIMEOUT_MS = 2 ** 31 - 1;

/** The half of a boundary that decides. It runs no command, and changes no file. */
export interface Gate extends Pick<ShellBoundary, "rung" | "sandbox" | "setRung" | "decide"> {
  project: ProjectContext;
  allowedHosts: () => HostRule[];
  judge: (request: CommandRequest) => Promise<HostsVerdict>;
  /** What the auto rung would say, to tell a user what would let a command run. */
  judgeOnAuto: (request: CommandRequest) => Promise<Verdict>;
}

/** Throws for a malformed option or rule, on Windows, and when a required sandbox cannot start. */
export function openGate(options: ShellBoundaryOptions): Gate {
  if (process.platform === "win32") {
    throw new Error("The shell boundary needs bash and POSIX paths. On Windows, run it in WSL2.");
  }
  const { rater, record = true } = options;
  let rung = oneOf("rung", options.rung ?? "assisted", RUNGS);
  const mode = oneOf("sandbox", options.sandbox ?? "preferred", SANDBOX_MODES);
  const rules = {
    allow: parseRules("allow", options.allow),
    allowUnsandboxed: parseRules("allowUnsandboxed", options.allowUnsandboxed),
    deny: parseRules("deny", options.deny),
  };
  const allowHosts = parseHostRules("allowHosts", options.allowHosts);
  const project = openProjectContext(options);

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
  const judgeOn = (on: typeof rung, request: CommandRequest): Promise<Verdict> => {
    const policy = {
      rung: on === "auto" && !record ? "assisted" : on,
      hasRater: rater !== undefined,
      hasSandbox: sandbox().kind === "on",
      ...rules,
    } as const;
    return judge(project, policy, request);
  };
  const allowedHosts = (): HostRule[] => [...allowHosts, ...readHostGrants(project)];
  const judgeNow = async (request: CommandRequest): Promise<HostsVerdict> => {
    const verdict = await judgeOn(rung, request);
    const wanted = rung === "bypass" ? [] : parseHostRules("hosts", request.hosts);
    return wanted.length > 0 ? withHosts(verdict, wanted, allowedHosts()) : verdict;
  };

  return {
    project,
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
      const { kind, reasons, readOnly, sandboxed } = await judgeNow(checkedRequest(given));
      return { kind, reasons, readOnly, sandboxed };
    },
    allowedHosts,
    judge: judgeNow,
    judgeOnAuto: (request) => judgeOn("auto", request),
  };
}

/** Gives a copy, so that the caller cannot change a command between its approval and its start. */
export function checkedRequest(request: RunRequest): RunRequest {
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
