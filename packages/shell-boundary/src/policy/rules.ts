import { quote } from "@x/paths";
import type { CommandStep } from "../analysis/reading.ts";
import { variableKind } from "../analysis/variables.ts";
import { createBudget } from "../limits.ts";
import { unwrap } from "../programs/wrappers.ts";
import { parse } from "../syntax/parse.ts";
import { type Arg, isKnown, literal, valueOf } from "../words/arg.ts";
import { hasBraces } from "../words/braces.ts";
import { expandValue } from "../words/expand.ts";
import { isGlob } from "../words/glob.ts";
import { toPattern } from "../words/pattern.ts";

export interface Rule {
  text: string;
  /** Assignments that are not harmless, then the program and its arguments. */
  words: string[];
  /** It ends in "*", which takes any further arguments. */
  isOpen: boolean;
}

export interface RuleLists {
  allow: Rule[];
  allowUnsandboxed: Rule[];
  deny: Rule[];
}

/** @throws TypeError that says what is wrong with the rule. */
export function parseRule(text: string): Rule {
  const malformed = (why: string): TypeError =>
    new TypeError(
      `${quote(String(text))} is not a command rule: ${why}. Write plain words, such as "pnpm test" or "git log *".`,
    );
  if (typeof text !== "string") throw malformed("it is not a string");
  const { commands, errors } = parse(text);
  const command = commands[0]?.command;
  if (errors?.length || commands.length !== 1 || command?.type !== "Command" || !command.name) {
    throw malformed("it must be one simple command");
  }
  if (commands[0]?.background || command.redirects.length > 0 || text.slice(command.end).trim()) {
    throw malformed("it cannot hold an operator, a redirect or a comment");
  }
  const nodes = [
    ...command.prefix.filter((node) => node.type === "Assignment"),
    command.name,
    ...command.args,
  ];
  const isOpen = command.args.at(-1)?.text === "*";
  const scope = {
    lookup: (): undefined => undefined,
    folder: undefined,
    budget: createBudget(),
    files: { namesIn: (): undefined => undefined, exists: (): boolean => false },
  };
  const words = nodes.slice(0, isOpen ? -1 : undefined).map((node) => {
    const word = node.type === "Word" ? node : node.value;
    const pattern = word.type === "Word" ? toPattern(word, scope.lookup) : "*";
    if (isGlob(pattern) || hasBraces(pattern))
      throw malformed('"*" can only be the last word, after a program');
    const value = word.type === "Word" ? valueOf(expandValue(word, scope)) : undefined;
    if (value === undefined) throw malformed("it cannot hold an expansion");
    return node.type === "Word" ? value : `${node.name}=${value}`;
  });

  // A command is matched without its wrappers and harmless variables, so a rule must be too.
  const start = command.prefix.length;
  const { argv, assignments } = unwrap(words.slice(start).map(literal));
  const settings = [...words.slice(0, start), ...assignments.map(({ value }) => value)].filter(
    (word) => {
      const [name = ""] = word.split("=", 1);
      return variableKind(name, word.slice(name.length + 1)) !== "harmless";
    },
  );
  return { text, words: [...settings, ...argv.map(({ value }) => value)], isOpen };
}

export function wordsOf(step: CommandStep): Arg[] {
  return [...step.assignments.map(literal), ...step.argv];
}

/** The strict match: the same words, in the same order. */
export function allows({ words, isOpen }: Rule, step: CommandStep): boolean {
  const given = wordsOf(step);
  if (isOpen ? given.length < words.length : given.length !== words.length) return false;
  return words.every(
    (word, at) => given[at] !== undefined && isKnown(given[at]) && given[at].value === word,
  );
}
