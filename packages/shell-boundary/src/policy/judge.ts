import { analyze } from "../analysis/analyze.ts";
import { type Analysis, type Concern, excerpt, type Step } from "../analysis/reading.ts";
import type { CommandRequest, Decision, Rung } from "../contract.ts";
import { resolveCwd } from "../project/cwd.ts";
import type { Project } from "../project/project.ts";
import { denies } from "./deny.ts";
import { readGrants } from "./grants.ts";
import { allows, type Rule } from "./rules.ts";
import { needsHost, sandboxObjections, writesRepository } from "./sandbox-limits.ts";
import { suggestRule } from "./suggest.ts";

export interface Policy {
  rung: Rung;
  allow: Rule[];
  allowUnsandboxed: Rule[];
  deny: Rule[];
  hasRater: boolean;
  hasSandbox: boolean;
}

/** A decision, with all that is needed to carry it out. */
export interface Verdict extends Decision {
  /** The real path that was judged. */
  cwd: string;
  steps: Step[];
  /** Whether it runs in the sandbox, if it runs. */
  sandboxed: boolean;
  /** An ask that a rater's "safe" settles. */
  isRatable?: boolean;
  /** Nothing but the sandbox clears it. */
  restsOnSandbox?: boolean;
  /** That goes for more than a plain `git add` or `git commit`. */
  hasStranger?: boolean;
  /** The rules that would make it run unasked, and whether they must be of the unsandboxed kind. */
  grants?: { rules: string[]; unsandboxed: boolean };
}

const ALWAYS_ASKS: Concern[] = ["unread", "outside", "secret", "protected", "unsure"];
const MAX_REASONS = 12;

/** Decides on a command. The strictest answer for any part of it is the answer for the whole. */
export async function judge(
  project: Project,
  policy: Policy,
  request: CommandRequest,
): Promise<Verdict> {
  const place = resolveCwd(project.root, request.cwd);
  if (place.kind === "refused") {
    const cwd = request.cwd ?? project.root;
    return {
      kind: "deny",
      reasons: [place.message],
      readOnly: false,
      cwd,
      steps: [],
      sandboxed: false,
    };
  }
  const { cwd } = place;
  const wantsOut = request.unsandboxed === true;
  const sandboxed = policy.hasSandbox && !wantsOut && !place.isOutsideProject;
  const read = (isSandboxed: boolean): Analysis =>
    analyze(project, request.command, cwd, { isSandboxed, seeksSecrets: policy.rung !== "bypass" });
  const analysis = read(sandboxed);
  const verdict = await weigh(project, policy, analysis, { cwd, sandboxed, wantsOut });
  if (!sandboxed || policy.rung === "bypass" || verdict.kind === "deny") return verdict;

  const reachesOut =
    verdict.kind === "ask" && reasonsOf(analysis, ["outside", "secret", "protected"]).length > 0;
  if (!reachesOut && !analysis.steps.some((step) => needsHost(project, step))) return verdict;
  // Outside the sandbox nothing is hidden, so the command has to be judged again.
  const bare = read(false);
  const outside = await weigh(project, policy, bare, {
    cwd,
    sandboxed: false,
    wantsOut: true,
    isImplied: true,
  });
  return verdict.kind === "allow" && outside.kind !== "allow" ? verdict : outside;
}

interface Setting {
  cwd: string;
  sandboxed: boolean;
  /** It is to run outside the sandbox, which takes a rule of that kind. */
  wantsOut: boolean;
  /** The command needs that, although the caller did not ask for it. */
  isImplied?: boolean;
}

async function weigh(
  project: Project,
  policy: Policy,
  analysis: Analysis,
  setting: Setting,
): Promise<Verdict> {
  const { steps, findings } = analysis;
  const { cwd, sandboxed, wantsOut } = setting;
  const readOnly =
    [...findings.values()].every((concern) => concern === "outside" || concern === "secret") &&
    steps.every((step) => step.effect !== "acts" && !step.writesFile);
  const verdict = (kind: Verdict["kind"], reasons: string[] = []): Verdict => ({
    kind,
    reasons: shorten(reasons),
    readOnly,
    cwd,
    steps,
    sandboxed,
  });

  const denials = [...reasonsOf(analysis, ["floor"]), ...deniedBy(policy.deny, steps)];
  if (denials.length > 0) return verdict("deny", denials);
  if (policy.rung === "bypass") {
    const unread = reasonsOf(analysis, ["unread"]);
    return verdict(unread.length > 0 ? "ask" : "allow", unread);
  }
  const unknowable = reasonsOf(analysis, ["unknowable"]);
  const always = reasonsOf(analysis, ALWAYS_ASKS);
  const leaving =
    wantsOut && !setting.isImplied ? ["The command asks to run outside the sandbox."] : [];
  if (always.length > 0) return verdict("ask", [...always, ...unknowable, ...leaving]);

  const unruled = unruledSteps(project, policy, steps, wantsOut);
  if (unruled.length + unknowable.length === 0) return verdict("allow");
  // To say that a rule is missing would mislead, where no rule could help.
  const isExplained = ({ text }: Step): boolean =>
    unknowable.slice(0, MAX_REASONS).some((reason) => reason.startsWith(excerpt(text)));
  const reasons = [
    ...leaving,
    ...unknowable,
    ...unruled
      .filter((step) => !isExplained(step))
      .map((step) => whyUnruled(step, policy.rung, wantsOut)),
  ];
  const rules = unruled.map((step) =>
    step.writesFile && policy.rung === "manual" ? undefined : suggestRule(step),
  );
  const isGrantable = unknowable.length === 0 && rules.every((rule) => rule !== undefined);
  const grants = { rules: isGrantable ? [...new Set(rules)] : [], unsandboxed: wantsOut };
  const ask = { grants, ...verdict("ask", reasons) };
  if (wantsOut || policy.rung === "manual" || policy.rung === "write") return ask;

  const isRatable = policy.hasRater && unknowable.length === 0;
  if (policy.rung === "assisted" || !sandboxed) return { isRatable, ...ask };
  const objections = await sandboxObjections(project, steps, unruled, unknowable.length > 0);
  if (objections.length > 0) return { ...ask, reasons: shorten(objections) };
  // Text that the gate cannot read would otherwise be a way around the rater and the deny rules.
  const hidesProgram =
    policy.deny.length > 0 && steps.some(({ argv }) => argv[0]?.source !== undefined);
  if (policy.hasRater || hidesProgram) return { isRatable, ...ask };
  const hasStranger = unknowable.length > 0 || !unruled.every(writesRepository);
  return { ...verdict("allow"), restsOnSandbox: true, hasStranger, grants };
}

/** The steps that no rule, grant or proof of being read-only covers. */
function unruledSteps(project: Project, policy: Policy, steps: Step[], wantsOut: boolean): Step[] {
  const readsFreely = policy.rung === "assisted" || policy.rung === "auto";
  const own = steps.filter(
    (step) => !step.isIndirect && (step.effect !== "none" || step.writesFile),
  );
  const acting = own.filter(
    (step) => !(readsFreely && step.effect === "reads" && !step.writesFile),
  );
  // Leaving the sandbox always takes a rule, even for a line that only reads.
  const needy = wantsOut && acting.length === 0 ? (own.length > 0 ? own : steps) : acting;
  const isRuled = (rules: Rule[], step: Step): boolean =>
    !(step.writesFile && policy.rung === "manual") && rules.some((rule) => allows(rule, step));

  const configured = wantsOut
    ? policy.allowUnsandboxed
    : [...policy.allow, ...policy.allowUnsandboxed];
  const rest = needy.filter((step) => !isRuled(configured, step));
  if (rest.length === 0) return rest;
  const granted = readGrants(project).flatMap((grant) =>
    grant.unsandboxed || !wantsOut ? [grant.parsed] : [],
  );
  return rest.filter((step) => !isRuled(granted, step));
}

function whyUnruled({ text, writesFile, effect }: Step, rung: Rung, wantsOut: boolean): string {
  if (wantsOut) return `No rule lets ${excerpt(text)} run outside the sandbox.`;
  if (writesFile && rung === "manual")
    return `${excerpt(text)} writes a file, which asks on the manual rung.`;
  if (writesFile) return `${excerpt(text)} writes a file, and no rule allows it.`;
  if (effect === "reads") return `No rule allows ${excerpt(text)}.`;
  return `${excerpt(text)} is not known to be read-only, and no rule allows it.`;
}

function deniedBy(rules: Rule[], steps: Step[]): string[] {
  return rules.flatMap((rule) => {
    const step = steps.find((each) => denies(rule, each));
    return step ? [`${excerpt(step.text)} matches the deny rule ${excerpt(rule.text)}.`] : [];
  });
}

function reasonsOf({ findings }: Analysis, concerns: Concern[]): string[] {
  if (findings.size === 0) return [];
  return concerns.flatMap((wanted) =>
    [...findings].flatMap(([reason, concern]) => (concern === wanted ? [reason] : [])),
  );
}

function shorten(reasons: string[]): string[] {
  const distinct = [...new Set(reasons)];
  if (distinct.length <= MAX_REASONS) return distinct;
  return [
    ...distinct.slice(0, MAX_REASONS - 1),
    `There are ${distinct.length - MAX_REASONS + 1} more reasons.`,
  ];
}
