import { type Cause, type Finding, finding } from "../analysis/findings.ts";
import type { CommandStep } from "../analysis/reading.ts";
import type { Rung } from "../contract.ts";
import { programName } from "../programs/program-name.ts";
import type { ProjectContext } from "../project/project.ts";
import { switchesForPull, withoutFolderFlag } from "./granted-line.ts";
import { readGrants } from "./grants.ts";
import { hasDoubtfulRemotes } from "./remotes.ts";
import { allows, parseRule, type Rule, type RuleLists } from "./rules.ts";
import { suggestRule } from "./suggest.ts";

export interface RuleCoverage {
  /** One for each step that no rule, grant or proof of being read-only covers. */
  gaps: Finding[];
  /** Rules that would close every gap, or none if one of them would not be fit to store. */
  suggestions: string[];
}

/** Holds a line against the rules. `leaving` says why it is to leave the sandbox, if it is. */
export function ruleCoverage(
  project: ProjectContext,
  policy: RuleLists & { rung: Rung; hasSandbox: boolean },
  { steps, leaving }: { steps: CommandStep[]; leaving: Finding[] },
): RuleCoverage {
  const { rung } = policy;
  const leaves = leaving.length > 0;
  const isBarred = (step: CommandStep): boolean => step.writesFile && rung === "manual";
  const leavesSandbox = leaves && policy.hasSandbox;
  const isDoubtful = (step: CommandStep): boolean =>
    leavesSandbox && hasDoubtfulRemotes(project, step);
  const covers = (rule: Rule, step: CommandStep): boolean =>
    (allows(rule, step) || (leavesSandbox && allows(rule, withoutFolderFlag(step)))) &&
    (takesAnyRemote(rule) || !isDoubtful(step));
  const without = (rules: Rule[], needy: CommandStep[]): CommandStep[] =>
    needy.filter((step) => isBarred(step) || !rules.some((rule) => covers(rule, step)));

  const configured = leaves
    ? policy.allowUnsandboxed
    : policy.allow.concat(policy.allowUnsandboxed);
  let unruled = without(configured, stepsNeedingRule(steps, rung, leaves));
  if (unruled.length > 0) {
    const granted = readGrants(project).filter((grant) => grant.unsandboxed || !leaves);
    unruled = without(
      granted.map(({ parsed }) => parsed),
      unruled,
    );
  }
  if (leavesSandbox && rung === "auto") {
    unruled = unruled.filter((step) => !switchesForPull(project, step, steps));
  }

  // What only shares a line with a step that needs the host is offered no grant to go with it.
  const sharesLine = (step: CommandStep): boolean =>
    leaves && step.effect === "acts" && !leaving.some((need) => step.text.includes(need.step));
  const isChosen = leaving.some(({ cause }) => cause === "asks-to-leave");
  const causeOf = (step: CommandStep): Cause => {
    if (isDoubtful(step)) return "no-rule-for-any-remote";
    if (leaves) return sharesLine(step) && !isChosen ? "shares-line" : "no-rule-to-leave";
    if (step.writesFile) return isBarred(step) ? "writes-on-manual" : "no-rule-to-write";
    return step.effect === "reads" ? "no-rule" : "no-rule-to-act";
  };
  const gaps = unruled.map((step) => finding(causeOf(step), step.text));
  const rules = unruled.map((step, at) => {
    const rule =
      isBarred(step) || gaps[at]?.cause === "shares-line" ? undefined : suggestRule(step, leaves);
    return rule && isDoubtful(step) && !takesAnyRemote(parseRule(rule)) ? undefined : rule;
  });
  return {
    gaps,
    suggestions: rules.every((rule) => rule !== undefined) ? [...new Set(rules)] : [],
  };
}

/** As "git push *" does, and "git push origin *" does not. Gh takes one in a flag, at any place. */
function takesAnyRemote({ words, isOpen }: Rule): boolean {
  return isOpen && (words.length <= 2 || !words.some((word) => programName(word) === "git"));
}

function stepsNeedingRule(steps: CommandStep[], rung: Rung, leaves: boolean): CommandStep[] {
  const readsFreely = rung === "assisted" || rung === "auto";
  const own = steps.filter(
    (step) => !step.isIndirect && (step.effect !== "none" || step.writesFile),
  );
  const acting = own.filter((step) => !readsFreely || step.effect !== "reads" || step.writesFile);
  // Leaving the sandbox always takes a rule, even for a line that only reads.
  if (!leaves || acting.length > 0) return acting;
  return own.length > 0 ? own : steps;
}
