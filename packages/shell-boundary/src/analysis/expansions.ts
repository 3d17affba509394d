import { endsClearly, forEachChild, type Syntax } from "../syntax/parse.ts";
import { LimitError, LIMITS } from "../limits.ts";
import { hasBraces } from "../words/braces.ts";
import { toPattern } from "../words/pattern.ts";
import type { Cause } from "./findings.ts";
import { overlapping, type Reading, addFinding } from "./reading.ts";
import type { Shell } from "./shell.ts";

const NUMBER = /^\s*-?(?:\d+|0x[\da-f]+)\s*$/i;

/** Reads the commands that are nested in a word or a redirect, and notes what bash would evaluate. */
export function readExpansions(
  reading: Reading,
  node: Syntax.SyntaxNode,
  shell: Shell,
  depth = 0,
): void {
  if (node.type === "Word" && !/[$`({]/.test(node.text)) return;
  if (depth > LIMITS.nesting * 4) throw new LimitError("nesting");
  const hazard = hazardOf(node);
  if (hazard) addFinding(reading, hazard, reading.source.slice(node.pos, node.end));

  if (mayAbort(node)) reading.aborts.push(shell);

  switch (node.type) {
    case "CommandExpansion":
    case "ArithmeticCommandExpansion":
    case "ProcessSubstitution": {
      // Bash 5.3 runs "${ ...; }" in the current shell.
      if (node.script === undefined || node.text.startsWith("${")) {
        addFinding(reading, "unreadable-substitution", node.text);
      }
      const { script } = node;
      if (script === undefined) return;
      if (node.type !== "ProcessSubstitution") reading.readScript(script, shell);
      else overlapping(reading, () => reading.readScript(script, shell));
      return;
    }
    case "ParameterExpansion":
      if (node.parameter === "CDPATH") reading.hasCdPath = true;
      break;
    default:
  }
  forEachChild(node, (child) => readExpansions(reading, child, shell, depth + 1));
}

/** Dividing by zero, a slice out of range and a malformed "${...}" all end the line they are on. */
function mayAbort(node: Syntax.SyntaxNode): boolean {
  if (node.type !== "ParameterExpansion") return node.type === "ArithmeticExpansion";
  return !/^\$\{(?:\d\}|#?[A-Za-z_]\w*\}|[A-Za-z_]\w*(?::?[-+]|[#%/]))/.test(node.text);
}

function hazardOf(node: Syntax.SyntaxNode): Cause | undefined {
  switch (node.type) {
    case "ArithmeticExpansion":
    case "ArithmeticCommand": {
      const text = node.type === "ArithmeticCommand" ? node.body : node.text.slice(1);
      return /^[\d\s+\-*/%()<>=!&|^~?:,[\]]*$/.test(text) ? undefined : "evaluates-text";
    }
    case "ParameterExpansion":
      return parameterHazard(node);
    case "Assignment":
      return node.index || (node.value.type === "ArrayValue" && node.text.includes("["))
        ? "evaluates-text"
        : undefined;
    case "HereDoc":
      if (!endsClearly(node)) return "unclear-here-document";
      return node.delimiter?.quoted || node.body.parts
        ? undefined
        : missedExpansion(node.body.text);
    case "FileDescriptorVariable":
    case "LocaleString":
    case "ExtendedGlob":
      return "depends-on-settings";
    case "Word":
      if (bracesMakeSyntax(node)) return "evaluates-text";
      return node.parts ? undefined : missedExpansion(node.text);
    case "Literal":
      return missedExpansion(node.text);
    default:
      return undefined;
  }
}

function parameterHazard(node: Syntax.ParameterExpansionPart): Cause | undefined {
  const { prefix, index, operation, parameter } = node;
  if (prefix === "!" || !/^(?:\w+|[@*#?$!-])$/.test(parameter)) return "evaluates-text";
  if (index && !/^(?:[@*]|\d+)$/.test(index.text)) return "evaluates-text";
  if (operation === undefined) return undefined;
  // Whether a quote in here quotes anything depends on the operator and on the quotes outside.
  if (/['\\]/.test(node.text) && /[`(]/.test(node.text)) return "evaluates-text";
  switch (operation.type) {
    case "Default":
      return operation.operator.endsWith("=") ? "assigns" : undefined;
    case "Slice":
      return NUMBER.test(operation.offset.text) && NUMBER.test(operation.length?.text ?? "0")
        ? undefined
        : "evaluates-text";
    case "Remove":
    case "Replace":
    case "CaseModification":
      return undefined;
    default:
      return "evaluates-text";
  }
}

/** The parser should have made a node of any of these, so bash may see more here than it did. */
function missedExpansion(text: string): Cause | undefined {
  return /`|\$[({[]/.test(text.replace(/\\./gs, "_")) ? "evaluates-text" : undefined;
}

/** Braces expand first. "{$,}{x}" builds a "${x}", and "{Z..a}" holds a backtick and a backslash. */
function bracesMakeSyntax(word: Syntax.Word): boolean {
  const isRisky = /\$[,}]|\{(?:[A-Z]\.\.[a-z]|[a-z]\.\.[A-Z])/.test(
    word.text.replaceAll("\\\n", ""),
  );
  return isRisky && hasBraces(toPattern(word, () => undefined));
}
