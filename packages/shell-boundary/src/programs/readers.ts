import { type Arg, isKnown, literal, valueOf } from "../words/arg.ts";
import { hasFlag, parseArgs } from "./flags.ts";
import { guessPaths } from "./guess-paths.ts";
import type { ReadOnlyProgram } from "./read-only-table.ts";
import { searchReach } from "./search-reach.ts";
import { type Usage, uses } from "./usage.ts";

/** Reads a command line by its entry in the read-only table. */
export function readerUsage(
  name: string,
  program: ReadOnlyProgram,
  args: readonly Arg[],
  isPiped: boolean,
): Usage {
  // These two stop reading flags at the first operand: to xxd, a later "-u" is a file to write.
  const parsed = parseArgs(args, program.flags, name === "xxd" || name.endsWith("awk"));
  const takesScript = program.scriptFlags !== undefined && !hasFlag(parsed, ...program.scriptFlags);
  const script = takesScript ? parsed.operands[0] : undefined;
  const operands = parsed.operands.slice(takesScript ? 1 : 0);

  if (parsed.unknown.length > 0 || (script?.kind ?? "literal") !== "literal") {
    const isPattern = parsed.unknown.length === 0 && script?.kind === "computed";
    if (!isPattern) {
      const reach = program.walks ? { followsLinks: true } : undefined;
      const here = reach && !isPiped && operands.length === 0 ? [literal(".")] : [];
      const access = program.operands === "list" ? "list" : "maybe";
      const guessed = guessPaths([...parsed.unknown, ...(script ? [script] : [])]);
      const paths = [...parsed.paths, ...guessed, ...uses([...operands, ...here], access, reach)];
      return { readOnly: false, paths };
    }
  }

  const extra = operands.splice(program.maxOperands ?? operands.length);
  const paths = [...parsed.paths, ...uses(extra, "write")];
  const readOnly =
    !paths.some(({ access }) => access === "write") && isHarmless(name, script, operands);
  if (program.operands === "text") return { readOnly, paths };

  const reach = searchReach(name, parsed);
  const readsInput = name === "rg" && isPiped;
  if (reach && operands.length === 0 && !readsInput) operands.push(literal("."));
  const access = hasFlag(parsed, "--files") ? "list" : program.operands;
  return { readOnly, paths: [...paths, ...uses(operands, access, reach)] };
}

function isHarmless(name: string, script: Arg | undefined, operands: Arg[]): boolean {
  if (name === "date") return operands.every((arg) => isKnown(arg) && arg.value.startsWith("+"));
  // It takes more flags from a file that is named like this.
  if (name === "strings") return !operands.some(({ value }) => value.startsWith("@"));
  if (name === "jq") return !/\b(?:import|include|modulemeta)\b/.test(valueOf(script) ?? "import");
  return !name.endsWith("awk") || isHarmlessAwk(valueOf(script));
}

/** Awk writes or pipes only after "print", and opens other files only through these words. */
function isHarmlessAwk(script: string | undefined): boolean {
  if (script === undefined || /system|getline|ARGV|SYMTAB|extension|@|\\\r?\n/.test(script)) {
    return false;
  }
  const firstPrint = script.indexOf("print");
  return firstPrint < 0 || !/[>|]/.test(script.slice(firstPrint).replace(/\|\|/g, ""));
}
