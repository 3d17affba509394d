import { LimitError, LIMITS } from "../limits.ts";
import { forEachChild, type Syntax } from "../syntax/parse.ts";
import { readCommand } from "./command.ts";
import { readCondition } from "./conditions.ts";
import { readExpansions } from "./expansions.ts";
import type { Cause } from "./findings.ts";
import { isForkBomb } from "./floor.ts";
import { readFor, repeat } from "./loops.ts";
import { overlapping, newStep, type Reading, addFinding, reportIfLost } from "./reading.ts";
import { judgeRedirects } from "./redirects.ts";
import {
  after,
  either,
  lost,
  merge,
  type ShellOutcome,
  wordScopeAt,
  type Shell,
  unreachable,
} from "./shell.ts";

type Node = Syntax.ParsedScript | Syntax.CompoundList | Syntax.Statement["command"];

/** Follows control flow, so that each command is judged in every folder where it may run. */
export function walkSyntax(
  reading: Reading,
  node: Node,
  shell: Shell,
  isPiped = false,
): ShellOutcome {
  if (node.type === "Command") return readCommand(reading, node, shell, isPiped);
  if (++reading.depth > LIMITS.nesting) throw new LimitError("nesting");
  reading.budget("commands");
  const outcome = walkCompound(reading, node, shell);
  reading.depth--;
  return outcome;
}

function walkCompound(
  reading: Reading,
  node: Exclude<Node, Syntax.Command>,
  shell: Shell,
): ShellOutcome {
  const through = (body: Node, before: Shell): Shell => after(walkSyntax(reading, body, before));
  const reportNode = (cause: Cause): void =>
    addFinding(reading, cause, reading.source.slice(node.pos, node.end));

  switch (node.type) {
    case "Script":
    case "CompoundList":
      return walkList(reading, node, shell);
    case "AndOr":
      return node.commands.reduce((last, command, at) => {
        const isOr = node.operators[at - 1] === "||";
        const { ok, failed } = walkSyntax(reading, command, isOr ? last.failed : last.ok);
        if (at === 0) return { ok, failed };
        return isOr
          ? { ok: merge(last.ok, ok), failed }
          : { ok, failed: merge(last.failed, failed) };
      }, either(shell));
    case "Pipeline": {
      const [first, second] = node.commands;
      if (first === undefined || second !== undefined) {
        overlapping(reading, () =>
          node.commands.map((each, at) => walkSyntax(reading, each, shell, at > 0)),
        );
        return either(shell);
      }
      const only = walkSyntax(reading, first, shell);
      const isNegated = node.prefixes.filter(({ type }) => type === "Negation").length % 2 === 1;
      return isNegated ? { ok: only.failed, failed: only.ok } : only;
    }
    case "Subshell":
      walkSyntax(reading, node.body, shell);
      return either(shell);
    case "BraceGroup":
      return walkSyntax(reading, node.body, shell);
    case "Redirected":
      return walkRedirected(reading, node, shell);
    case "If": {
      let rest = shell;
      const ends = [node, ...node.elif].map(({ clause, then }) => {
        const { ok, failed } = walkSyntax(reading, clause, rest);
        rest = failed;
        return through(then, ok);
      });
      return either(ends.reduce(merge, node.else ? through(node.else, rest) : rest));
    }
    case "Case":
      readExpansions(reading, node.word, shell);
      // With ";&", an item starts where the one before it ended.
      return either(
        node.items.reduce((before, { pattern, body }) => {
          for (const word of pattern) readExpansions(reading, word, before);
          return merge(before, through(body, before));
        }, shell),
      );
    case "While": {
      const turn = (before: Shell): Shell => {
        const tested = through(node.clause, before);
        return merge(tested, through(node.body, tested));
      };
      return either(repeat(reading, shell, [turn]));
    }
    case "For":
    case "Select":
      return either(readFor(reading, node, shell, (before) => through(node.body, before)));
    case "ArithmeticFor":
      reportNode("evaluates-arithmetic");
      forEachChild(node, (child) => {
        if (child !== node.body) readExpansions(reading, child, shell);
      });
      return either(repeat(reading, shell, [(before) => through(node.body, before)]));
    case "TestCommand":
    case "ArithmeticCommand":
      readCondition(reading, node, shell);
      return either(shell);
    case "Function": {
      reportNode("defines-function");
      if (isForkBomb(node.name.value, reading.source.slice(node.body.pos, node.body.end))) {
        reportNode("fork-bomb");
      }
      // If its body moves, then any later command may be a call that does.
      return either(through(node.body, shell).folders === shell.folders ? shell : lost(shell));
    }
    case "Coproc":
      reportNode("starts-coprocess");
      walkSyntax(reading, node.body, shell);
      return either(shell);
    default:
      reportNode("unknown-syntax");
      return either(lost(shell));
  }
}

function walkList(
  reading: Reading,
  list: Syntax.ParsedScript | Syntax.CompoundList,
  shell: Shell,
): ShellOutcome {
  const { aborts, source } = reading;
  let seenAborts = aborts.length;
  let aborted = unreachable(shell);
  let outcome = either(shell);
  let previous = list.pos;
  for (const { command, background, pos } of list.commands) {
    aborted = aborts.slice(seenAborts).reduce(merge, aborted);
    seenAborts = aborts.length;
    const mayResume =
      list.type === "Script" &&
      !aborted.isUnreachable &&
      source.slice(previous, pos).includes("\n");
    const before = mayResume ? merge(after(outcome), aborted) : after(outcome);
    if (background) overlapping(reading, () => walkSyntax(reading, command, before));
    outcome = background ? either(before) : walkSyntax(reading, command, before);
    previous = pos;
  }
  return outcome;
}

function walkRedirected(reading: Reading, node: Syntax.Redirected, shell: Shell): ShellOutcome {
  const text = reading.source.slice(node.pos, node.end);
  for (const redirect of node.redirects) readExpansions(reading, redirect, shell);
  reportIfLost(reading, shell, text);
  const writes = (shell.folders.length > 0 ? shell.folders : [undefined])
    .map((here) => judgeRedirects(reading, text, node.redirects, wordScopeAt(reading, shell, here)))
    .includes(true);
  if (writes) reading.disk.isChanged = true;
  const firstStep = reading.steps.length;
  const { ok, failed } = walkSyntax(reading, node.command, shell);
  if (writes) {
    const inside = reading.steps.slice(firstStep).filter(({ effect }) => effect !== "none");
    for (const step of inside) step.writesFile = true;
    if (inside.length === 0)
      reading.steps.push({ ...newStep(reading, text, "reads"), writesFile: true });
  }
  return { ok, failed: merge(failed, shell) };
}
