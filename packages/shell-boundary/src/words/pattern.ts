// A "pattern" is a word with its quotes and variables resolved, ready for braces and globs: what
// was quoted is escaped with a backslash, and these marks stand for the rest.
import { hasReservedCharacter, type Syntax } from "../syntax/parse.ts";

/** Where quotes were, so that an empty string still makes an argument. */
export const QUOTED = "\ufdd0";
/** Text that is only known at run time. */
export const COMPUTED = "\ufdd1";
/** The same, where it may become several arguments. */
export const SPLIT = "\ufdd2";
/** Blanks in the value of an unquoted variable. */
export const BREAK = "\ufdd3";

/** Gives a variable's value, if it is known. */
export type Lookup = (name: string) => string | undefined;

export function toPattern(word: Syntax.Word, lookup: Lookup): string {
  return word.parts ? fromParts(word.parts, lookup, false) : unquoted(word.text);
}

export function escapePattern(text: string): string {
  return hasReservedCharacter(text) ? COMPUTED : text.replace(/[\\*?[\]{},~!^-]/g, "\\$&");
}

export function unescapePattern(pattern: string): string {
  return pattern.replace(/\\(.)|\ufdd0/gs, "$1");
}

/** The pattern with each escaped character blanked, for finding what is still special. */
export function specialsOf(pattern: string): string {
  return pattern.includes("\\") ? pattern.replace(/\\./gs, "__") : pattern;
}

function fromParts(parts: readonly Syntax.WordPart[], lookup: Lookup, isQuoted: boolean): string {
  let pattern = "";
  for (const part of parts) pattern += fromPart(part, lookup, isQuoted);
  return pattern;
}

function fromPart(part: Syntax.WordPart, lookup: Lookup, isQuoted: boolean): string {
  switch (part.type) {
    case "Literal":
      return isQuoted ? escapePattern(part.value) : unquoted(part.text);
    case "SingleQuoted":
      return QUOTED + escapePattern(part.value);
    case "AnsiCQuoted":
      // Other escapes can make bytes that are not UTF-8, or depend on the locale.
      return /\\(?![abefnrtv\\'"]|x[2-7][\da-f]|0[1-7][0-7]|1[0-7]{2})/.test(part.text)
        ? COMPUTED
        : QUOTED + escapePattern(part.value);
    case "DoubleQuoted":
      return QUOTED + fromParts(part.parts, lookup, true);
    case "Glob":
      if (part.kind !== "bracket") return part.text;
      return /["'$`]/.test(part.text) ? SPLIT : unquoted(part.text);
    case "BraceExpansion":
      return part.parts ? `{${fromParts(part.parts, lookup, false)}}` : unquoted(part.text);
    case "SimpleExpansion":
      return fromVariable(part.text.slice(1), lookup, isQuoted);
    case "ParameterExpansion":
      if (part.prefix === "#") return `0${COMPUTED}`;
      if (part.text.includes("@")) return SPLIT;
      // "${DIR:?}" is the value itself, unless that is empty.
      if (/^\$\{\w+:?\?[\w ]*\}$/.test(part.text)) {
        return fromValue(lookup(part.parameter) || undefined, isQuoted);
      }
      if (part.prefix ?? part.index ?? part.operation) return fromValue(undefined, isQuoted);
      return fromVariable(part.parameter, lookup, isQuoted);
    case "CommandExpansion":
      return fromValue(part.text === "$(pwd)" ? lookup("PWD") : printedText(part), isQuoted);
    case "ArithmeticExpansion":
      return COMPUTED;
    case "ProcessSubstitution":
      // The program gets the name of a pipe, which is as harmless as this.
      return "/dev/null";
    default:
      return SPLIT;
  }
}

/** Quotes that are still in what the parser called plain text mean that it has missed something. */
function unquoted(text: string): string {
  if (!/[\\"'`$]/.test(text)) return text;
  const joined = text.replace(/\\./gs, (escape) => (escape === "\\\n" ? "" : escape));
  return /["'`]|\$[\w{([]/.test(specialsOf(joined)) ? SPLIT : joined;
}

function fromVariable(name: string, lookup: Lookup, isQuoted: boolean): string {
  if (name === "?" || name === "#" || name === "$") return COMPUTED;
  return name === "@" ? SPLIT : fromValue(lookup(name), isQuoted);
}

function fromValue(value: string | undefined, isQuoted: boolean): string {
  if (isQuoted) return value === undefined ? COMPUTED : escapePattern(value);
  if (value === undefined || value.includes("\\") || hasReservedCharacter(value)) return SPLIT;
  return value.replace(/[{},~]/g, "\\$&").replace(/[ \t\n]+/g, BREAK);
}

/** The text of `$(cat <<'EOF' ...)`, which is how agents write a commit message. */
function printedText({ script }: Syntax.CommandExpansionPart): string | undefined {
  const [statement, ...others] = script?.commands ?? [];
  const command = statement?.command;
  if (others.length > 0 || command?.type !== "Command" || command.name?.text !== "cat") return;
  const [input, ...rest] = command.suffix;
  if (rest.length > 0 || command.prefix.length > 0 || input?.type !== "HereDoc") return;
  if (input.operator !== "<<" || input.descriptor || statement?.background) return;
  if (!input.delimiter?.quoted && /[$`\\]/.test(input.body.text)) return;
  let end = input.body.text.length;
  while (input.body.text[end - 1] === "\n") end--;
  return input.body.text.slice(0, end);
}
