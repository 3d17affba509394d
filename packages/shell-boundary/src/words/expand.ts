import type { Budget } from "../limits.ts";
import type { Syntax } from "../syntax/parse.ts";
import { type Arg, literal, UNKNOWN_TEXT } from "./arg.ts";
import { expandBraces, hasBraces } from "./braces.ts";
import { expandGlob, isGlob } from "./glob.ts";
import {
  BREAK,
  COMPUTED,
  escapePattern,
  type Lookup,
  specialsOf,
  SPLIT,
  toPattern,
  unescapePattern,
} from "./pattern.ts";

export interface WordScope {
  lookup: Lookup;
  /** The real path of the current folder, if it is known. */
  folder: string | undefined;
  budget: Budget;
  files: CommandFiles;
}

/** The files as a command finds them, by absolute path. */
export interface CommandFiles {
  namesIn: (folder: string) => string[] | undefined;
  exists: (file: string) => boolean;
}

/** Judging an argument costs something however short it is. */
const ARGUMENT_OVERHEAD = 16;

/** Turns a word into arguments in bash's order: braces, tilde, variables, splitting, globs. */
export function expandWord(word: Syntax.Word, scope: WordScope): Arg[] {
  scope.budget("expandedCharacters", word.text.length + ARGUMENT_OVERHEAD);
  if (/^[\w./=:@%+-]+$/.test(word.text)) return [literal(word.text)];
  // Quotes around text that holds nothing for bash to act on.
  if (/^(?:'[^'\ufdd0-\ufdd3]*'|"[^"$`\\\ufdd0-\ufdd3]*")$/.test(word.text)) {
    scope.budget("words");
    return [literal(word.text.slice(1, -1))];
  }
  const unknown: Arg[] = [{ kind: "split", value: "", source: word.text }];
  const pattern = toPattern(word, scope.lookup);
  scope.budget("expandedCharacters", pattern.length);
  if (!hasBraces(pattern)) return toFields(pattern, word.text, scope);
  // Braces come first, so "$a{b,c}" reads the variables "ab" and "ac".
  if (/\$\w+[{},]/.test(word.text)) return unknown;
  const choices = expandBraces(pattern, scope.budget);
  return choices?.flatMap((choice) => toFields(choice, word.text, scope)) ?? unknown;
}

/** Expands a word where bash neither splits nor globs, as in an assignment or in `[[ ]]`. */
export function expandValue(word: Syntax.Word, scope: WordScope): Arg {
  const pattern = withHome(toPattern(word, scope.lookup), scope);
  scope.budget("expandedCharacters", pattern.length);
  const isKnown = !/[\ufdd1-\ufdd3]|:~/.test(pattern);
  return isKnown
    ? literal(unescapePattern(pattern))
    : { kind: "computed", value: "", source: word.text };
}

function toFields(pattern: string, source: string, scope: WordScope): Arg[] {
  return withHome(pattern, scope)
    .split(BREAK)
    .filter((field) => field !== "")
    .flatMap((field) => {
      const args = toArgs(field, source, scope);
      scope.budget("words", args.length);
      return args;
    });
}

function toArgs(field: string, source: string, { folder, budget, files }: WordScope): Arg[] {
  const unknown: Arg[] = [{ kind: "split", value: "", source }];
  if (field.includes(SPLIT)) return unknown;
  const value = unescapePattern(field);
  const computedAt = value.indexOf(COMPUTED);
  if (!isGlob(field)) {
    if (computedAt < 0) return [literal(value)];
    const outline = value.split(COMPUTED).join(UNKNOWN_TEXT);
    return [{ kind: "computed", value: value.slice(0, computedAt), source, outline }];
  }
  if (computedAt >= 0 || (folder === undefined && !value.startsWith("/"))) return unknown;
  const base = value.startsWith("/") ? "" : `${folder}/`;
  const names = expandGlob(
    field,
    (name) => files.namesIn(base + name),
    (name) => files.exists(base + name),
    budget,
  );
  if (names === undefined || names.some((name) => name.startsWith("-"))) return unknown;
  if (names.length === 0) return [{ kind: "literal", value, source: value }];
  return names.map((name) => ({ kind: "match", value: name, source: value }));
}

/** Bash also expands a tilde after the "=" of any word that looks like an assignment. */
function withHome(pattern: string, { lookup }: WordScope): string {
  if (!pattern.includes("~")) return pattern;
  if (/^\w+\+?=.*:~/s.test(specialsOf(pattern))) return COMPUTED;
  return pattern.replace(/^(\w+\+?=)?~([^/]*)/, (_, name: string | undefined, user: string) => {
    const home = user === "" ? lookup("HOME") : undefined;
    return (name ?? "") + (home === undefined ? COMPUTED : escapePattern(home));
  });
}
