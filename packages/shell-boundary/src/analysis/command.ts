import { RUNS_TEXT } from "../programs/builtins.ts";
import { unwrap } from "../programs/wrappers.ts";
import type { Syntax } from "../syntax/parse.ts";
import { type Arg, valueOf } from "../words/arg.ts";
import { expandWord } from "../words/expand.ts";
import { asWord, judgeExports, setVariable, settingIn, settingOf } from "./assignments.ts";
import { changeDirectory } from "./directories.ts";
import { readExpansions } from "./expansions.ts";
import { readProgram } from "./program.ts";
import { newStep, type Reading, addFinding, reportIfLost } from "./reading.ts";
import { isSure, judgeRedirects, replacesInput } from "./redirects.ts";
import {
  either,
  lost,
  merge,
  type ShellOutcome,
  wordScopeAt,
  type Shell,
  unreachable,
} from "./shell.ts";

/** Reads one simple command, once for each folder that the shell may be in. */
export function readCommand(
  reading: Reading,
  node: Syntax.Command,
  shell: Shell,
  isPiped: boolean,
): ShellOutcome {
  const text = reading.source.slice(node.pos, node.end);
  // Each assignment is seen by the substitutions in the next, so those know no variables at all.
  const isSequence = node.prefix.length > 1;
  const seen = isSequence ? { ...shell, variables: new Map<string, string>() } : shell;
  for (const part of node.prefix) readExpansions(reading, part, seen);
  for (const part of [node.name, ...node.suffix])
    if (part) readExpansions(reading, part, node.name ? shell : seen);
  reportIfLost(reading, shell, text);
  if (shell.folders.length <= 1) return readInFolder(reading, node, text, shell, isPiped);
  return shell.folders
    .map((here) => readInFolder(reading, node, text, { ...shell, folders: [here] }, isPiped))
    .reduce((a, b) => ({ ok: merge(a.ok, b.ok), failed: merge(a.failed, b.failed) }));
}

function readInFolder(
  reading: Reading,
  node: Syntax.Command,
  text: string,
  shell: Shell,
  isPiped: boolean,
): ShellOutcome {
  reading.budget("commands");
  const [here] = shell.folders;
  const scope = wordScopeAt(reading, shell, here);
  const site = { text, folder: scope.folder };
  const words = node.name ? expandWord(node.name, scope) : [];
  for (const word of node.name ? node.args : []) {
    if (word.type !== "Word") words.push(asWord(settingOf(word, scope)));
    else for (const arg of expandWord(word, scope)) words.push(arg);
  }
  const assignments = node.prefix.filter((part) => part.type === "Assignment");
  const call = unwrap(words);
  const name = valueOf(call.argv[0]);
  const isInShell = call.wrappers.every((wrapper) => wrapper === "command");
  const { redirects } = node;

  let outcome = either(shell);
  let step = newStep(reading, text, "none", call.argv);
  if (words.length === 0) {
    for (const each of assignments) {
      const setting = settingOf(each, wordScopeAt(reading, outcome.ok, here));
      outcome = either(setVariable(reading, outcome.ok, text, setting));
    }
    if (redirects.length > 0) step.effect = "reads";
    reading.steps.push(step);
  } else {
    const settings = assignments.map((each) => settingOf(each, scope));
    if (assignments.length > 1 && assignments.some((each) => each.text.includes("$"))) {
      addFinding(reading, "dependent-variables", text);
    }
    if (isInShell && (name === "cd" || name === "pushd" || name === "popd")) {
      if (judgeExports(reading, site, settings).length > 0) step.effect = "acts";
      outcome = changeDirectory(reading, text, call.argv, shell);
      reading.steps.push(step);
    } else if (isInShell && name === "export") {
      const exported = call.argv.slice(1).map(settingIn);
      const isPlain = call.argv.slice(1).every(({ value }) => value.includes("="));
      if (!isPlain) addFinding(reading, "exports-unseen-value", text);
      if (judgeExports(reading, site, [...settings, ...exported]).length > 0) step.effect = "acts";
      for (const each of exported) outcome = either(setVariable(reading, outcome.ok, text, each));
      reading.steps.push(step);
    } else {
      const input = literalInput(redirects);
      const hasPipe = isPiped && !redirects.some(replacesInput);
      step = readProgram(reading, site, call, { settings, isPiped: hasPipe, input });
      if (isInShell)
        outcome = either(afterBuiltin(reading, call.argv, shell, redirects.length > 0));
    }
  }

  // With no command, bash assigns first and opens the files after.
  const redirectScope = words.length === 0 ? wordScopeAt(reading, outcome.ok, here) : scope;
  step.writesFile = judgeRedirects(reading, text, redirects, redirectScope);
  if (step.writesFile) reading.disk.isChanged = true;
  // A redirect that fails keeps the command from running.
  return redirects.every(isSure)
    ? outcome
    : { ok: outcome.ok, failed: merge(outcome.failed, shell) };
}

function afterBuiltin(
  reading: Reading,
  argv: readonly Arg[],
  shell: Shell,
  isRedirected: boolean,
): Shell {
  const name = valueOf(argv[0]);
  if (name === "trap" && argv.length === 3 && valueOf(argv[2]) === "EXIT") return shell;
  if (name === undefined || name === "builtin" || RUNS_TEXT.has(name)) {
    // It is "unknowable" already, so only the sandbox can clear it. The shell has most likely
    // stayed where it was, and to assume so lets a later "cd .." or "cat .env" be seen.
    return reading.isSandboxed ? { ...shell, variables: new Map() } : lost(shell);
  }
  if (name !== "break" && name !== "continue" && name !== "exit") return shell;
  if (name !== "exit") reading.jumps.push(shell);
  const isPlain =
    argv.length <= 2 && argv.slice(1).every((arg) => /^\d{1,3}$/.test(valueOf(arg) ?? ""));
  if (!isPlain) reading.aborts.push(shell);
  return name === "exit" && isPlain && !isRedirected ? unreachable(shell) : shell;
}

function literalInput(redirects: readonly Syntax.Redirection[]): string | undefined {
  const input = redirects.findLast(({ type }) => type !== "Redirect");
  if (input?.type === "HereDoc") return input.body.text;
  return input?.target?.value;
}
