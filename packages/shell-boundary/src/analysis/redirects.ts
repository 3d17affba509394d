import type { Syntax } from "../syntax/parse.ts";
import { valueOf } from "../words/arg.ts";
import { expandWord, type WordScope } from "../words/expand.ts";
import { judgePath, SINK } from "./paths.ts";
import { type Reading, addFinding } from "./reading.ts";

/** Judges the files that redirects open, and says whether any of them is written. */
export function judgeRedirects(
  reading: Reading,
  text: string,
  redirects: readonly Syntax.Redirection[],
  scope: WordScope,
): boolean {
  let writes = false;
  for (const redirect of redirects) {
    if (redirect.type !== "Redirect") continue;
    const { operator, target } = redirect;
    const args = target ? expandWord(target, scope) : [];
    const word = args.length === 1 ? valueOf(args[0]) : undefined;
    if (operator === ">&" && /^[12-]$/.test(word ?? "")) continue;

    // Once a file that is open for reading is also an output, "/dev/stdout" reopens it for writing.
    const isInput = operator === "<" || operator === "<&";
    const isStdin = (descriptorOf(redirect) ?? 0) === 0;
    const isCopy =
      operator === "<&" ? word !== "-" : operator === ">&" && /^\d+-?$/.test(word ?? "");
    if (isCopy || (isInput && !isStdin)) {
      addFinding(reading, "rearranges-descriptors", text);
    }
    if (operator === "<&" || isCopy) continue;

    const site = { text, folder: scope.folder };
    // Bash does not search a folder, but a program that is given "/dev/stdin" would.
    const use = isInput
      ? ({ access: "read", reach: { followsLinks: true } } as const)
      : ({ access: "write" } as const);
    // Outside an interactive shell, some modes take a glob here as the file's own name.
    const unmatched = args.flatMap(({ kind, source = "" }) => (kind === "match" ? [source] : []));
    for (const arg of [
      ...args,
      ...unmatched.slice(0, 1).map((value) => ({ kind: "literal" as const, value })),
    ]) {
      judgePath(reading, site, { arg, ...use });
    }
    writes ||= !isInput && !SINK.test(word ?? "");
  }
  return writes;
}

/** Whether a redirect cannot fail, as "2>/dev/null" cannot. */
export function isSure(redirect: Syntax.Redirection): boolean {
  if (redirect.type !== "Redirect" || (descriptorOf(redirect) ?? 1) > 2) return false;
  return /^&?>\/dev\/null$/.test(`${redirect.operator}${redirect.target?.text}`);
}

export function replacesInput(redirect: Syntax.Redirection): boolean {
  return redirect.operator.startsWith("<") || descriptorOf(redirect) === 0;
}

/** The descriptor that is written before the operator. One that bash picks is above 9. */
function descriptorOf({ descriptor }: Syntax.Redirection): number | undefined {
  return descriptor && (descriptor.type === "FileDescriptor" ? descriptor.value : 10);
}
