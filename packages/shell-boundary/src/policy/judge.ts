import { analyze } from "../analysis/analyze.ts";
import { type Concern, type Finding, finding, findingKey } from "../analysis/findings.ts";
import { scratchCwd } from "../analysis/outside.ts";
import type { Analysis, CommandStep } from "../analysis/reading.ts";
import type { CommandRequest, Decision, Rung } from "../contract.ts";
import { resolveCwd } from "../project/cwd.ts";
import type { ProjectContext } from "../project/project.ts";
import { type RuleCoverage, ruleCoverage } from "./coverage.ts";
import { denies } from "./deny.ts";
import { hostNeeds } from "./host-needs.ts";
import { projectCodeOutside } from "./project-code.ts";
import { reasonsFor } from "./reasons.ts";
import type { RuleLists } from "./rules.ts";

export interface Policy extends RuleLists {
  rung: Rung;
  hasRater: boolean;
  hasSandbox: boolean;
}

/** A decision, with all that is needed to carry it out. */
export interface Verdict extends Decision, Ruling {
  /** The real path that was judged. */
  cwd: string;
  steps: CommandStep[];
  /** Git appears in it other than as a query, so the sandbox lets it write in git folders. */
  writesGit: boolean;
}

interface Ruling {
  kind: Decision["kind"];
  /** What `reasons` puts in words. */
  findings: Finding[];
  /** An ask that a rater's "safe" settles. */
  isRatable?: boolean;
  /** Nothing but a rule takes it out of the sandbox, so git must run none of the project's code. */
  leavesByRule?: boolean;
  /** The rules that would make it run unasked, and whether they must be of the unsandboxed kind. */
  grants?: { rules: string[]; unsandboxed: boolean };
}

/** A command, in one of the two places where it could run. */
interface PlacedLine extends Analysis {
  project: ProjectContext;
  policy: Policy;
  sandboxed: boolean;
  /** Why it is to leave the sandbox, if it is. That takes a rule of the unsandboxed kind. */
  leaving: Finding[];
}

/** Decides on a command. The strictest answer for any part of it is the answer for the whole. */
export async function judge(
  project: ProjectContext,
  policy: Policy,
  { command, cwd: requestedCwd, unsandboxed }: CommandRequest,
): Promise<Verdict> {
  const hostCwd = resolveCwd(project.root, requestedCwd);
  const isBypass = policy.rung === "bypass";
  const judgeAs = (sandboxed: boolean, leaving: Finding[] = []): Verdict => {
    const inScratch = sandboxed && hostCwd.kind === "refused" && scratchCwd(project, requestedCwd);
    const start = inScratch || hostCwd;
    if (start.kind === "refused") return deniedVerdict(requestedCwd ?? project.root, start.message);
    const conditions = { isSandboxed: sandboxed, seeksSecrets: !isBypass };
    const { steps, findings } = analyze(project, command, start.cwd, conditions);
    const line = { project, policy, steps, findings, sandboxed, leaving };
    return toVerdict(line, start.cwd, rule(line));
  };

  if (unsandboxed === true) return judgeAs(false, [finding("asks-to-leave", command)]);
  if (!policy.hasSandbox || (hostCwd.kind === "resolved" && hostCwd.isOutsideProject))
    return judgeAs(false);
  const inside = judgeAs(true);
  if (isBypass || inside.kind === "deny") return inside;
  const needs = hostNeeds(project, inside.steps);
  const reachesOut = among(inside.findings, "outside", "secret", "protected");
  if (needs.length + reachesOut.length === 0) return inside;
  // Outside the sandbox nothing is hidden and /tmp is the host's, so it has to be judged again.
  return judgeAs(false, [...reachesOut, ...needs]);
}

/** The first rule that applies decides. */
function rule(line: PlacedLine): Ruling {
  const { project, policy, steps, findings, sandboxed, leaving } = line;
  const { rung } = policy;

  // 1. The floor and the deny rules hold on every rung.
  const forbidden = [...among(findings, "forbidden"), ...denials(line)];
  if (forbidden.length > 0) return { kind: "deny", findings: forbidden };

  // 2. Bypass allows all else, if there was time to look for those.
  if (rung === "bypass") {
    const unread = among(findings, "unread");
    return { kind: unread.length > 0 ? "ask" : "allow", findings: unread };
  }

  // 3. Some things ask whatever the rules say.
  const doubts = distinct([...findings, ...leaving]);
  if (among(doubts, "unread", "outside", "secret", "protected", "unsure").length > 0) {
    return { kind: "ask", findings: doubts };
  }

  // 4. So does git that could run the project's code outside the sandbox.
  const leavesSandbox = leaving.length > 0 && policy.hasSandbox;
  const escapes = leavesSandbox ? projectCodeOutside(project, steps) : [];
  if (escapes.length > 0) return { kind: "ask", findings: [...doubts, ...escapes] };

  // 5. Rules, grants and the read-only table allow what they cover in full.
  const coverage = ruleCoverage(project, policy, line);
  if (coverage.gaps.length + findings.length === 0) {
    return { kind: "allow", findings: [], leavesByRule: leavesSandbox };
  }
  const ask = askAbout(line, coverage, doubts);

  // 6. Only a rule leaves the sandbox, and the two lowest rungs know nothing but rules.
  if (leaving.length > 0 || rung === "manual" || rung === "write") return ask;

  // 7. A rater may vouch for what the gate could read.
  if (rung === "assisted" || !sandboxed) {
    return { ...ask, isRatable: policy.hasRater && findings.length === 0 };
  }
  if (policy.hasRater) return { ...ask, isRatable: among(findings, "unknowable").length === 0 };

  // 8. The auto rung's sandbox holds the rest, unless a computed name could be a denied program.
  const hidesProgram = steps.some(({ argv }) => argv[0]?.source !== undefined);
  if (hidesProgram && policy.deny.length > 0) return ask;
  return { ...ask, kind: "allow", findings: [] };
}

function askAbout(
  { findings, leaving }: PlacedLine,
  coverage: RuleCoverage,
  doubts: Finding[],
): Ruling {
  // To say that a rule is missing would mislead, where no rule could help.
  const hopeless = new Set(findings.map(({ step }) => step));
  const gaps = coverage.gaps.filter(({ step }) => !hopeless.has(step));
  const rules = findings.length === 0 ? coverage.suggestions : [];
  return {
    kind: "ask",
    findings: [...doubts, ...gaps],
    grants: { rules, unsandboxed: leaving.length > 0 },
  };
}

function denials({ policy, steps }: PlacedLine): Finding[] {
  return policy.deny.flatMap((denial) => {
    const step = steps.find((each) => denies(denial, each));
    return step ? [finding("deny-rule", step.text, { detail: denial.text })] : [];
  });
}

function toVerdict(
  { steps, findings, sandboxed }: PlacedLine,
  cwd: string,
  ruling: Ruling,
): Verdict {
  const readOnly =
    among(findings, "outside", "secret").length === findings.length &&
    steps.every((step) => step.effect !== "acts" && !step.writesFile);
  const writesGit = steps.some(({ git }) => git !== undefined && git.effect !== "reads");
  const reasons = reasonsFor(ruling.findings);
  return { reasons, readOnly, sandboxed, cwd, steps, writesGit, ...ruling };
}

function deniedVerdict(cwd: string, reason: string): Verdict {
  const nothing = { findings: [], steps: [], readOnly: false, sandboxed: false, writesGit: false };
  return { kind: "deny", reasons: [reason], cwd, ...nothing };
}

/** Whether whoever cleared the `earlier` verdict has seen all that the one of `now` raises. */
export function raisesNothingNew(now: Verdict, earlier: Verdict): boolean {
  const seen = new Set(earlier.findings.map(findingKey));
  return now.kind !== "deny" && now.findings.every((each) => seen.has(findingKey(each)));
}

function among(findings: Finding[], ...concerns: Concern[]): Finding[] {
  return findings.filter(({ concern }) => concerns.includes(concern));
}

function distinct(findings: Finding[]): Finding[] {
  if (findings.length < 2) return findings;
  return [...new Map(findings.map((each) => [findingKey(each), each])).values()];
}
