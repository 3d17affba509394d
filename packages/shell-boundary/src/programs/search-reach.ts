import { valueOf } from "../words/arg.ts";
import { flagValues, hasFlag, type ParsedArgs } from "./flags.ts";
import type { Reach } from "./usage.ts";

/** The endings of ripgrep's commonest file types. Any other type is taken to match every file. */
const TYPE_ENDINGS = new Map([
  ["ts", "ts tsx cts mts"],
  ["js", "js jsx cjs mjs vue"],
  ["py", "py pyi"],
  ["rust", "rs"],
  ["go", "go"],
  ["java", "java jsp jspx properties"],
  ["css", "css scss"],
  ["html", "html htm ejs"],
  ["md", "md markdown mdown mdwn mdx mkd mkdn"],
  ["json", "json lock sarif"],
  ["yaml", "yaml yml"],
  ["toml", "toml lock"],
  ["c", "c h H cats in"],
  ["cpp", "C h H cc hh cpp hpp cxx hxx inl in"],
]);

/** How far below its operands a program of the read-only table reads, if at all. */
export function searchReach(name: string, parsed: ParsedArgs): Reach | undefined {
  if (name === "rg") return ripgrepReach(parsed);
  if (name === "diff") {
    const excluded = wildcards(parsed, "-x", "--exclude") ?? [];
    return { followsLinks: true, exclude: excluded, excludeFolders: excluded };
  }
  return name.endsWith("grep") ? grepReach(parsed) : undefined;
}

function grepReach(parsed: ParsedArgs): Reach | undefined {
  const followsLinks = hasFlag(parsed, "-R", "--dereference-recursive");
  if (!followsLinks && !hasFlag(parsed, "-r", "--recursive")) return undefined;
  // The last filter that matches wins, and the first says what happens when none does.
  const first = parsed.flags.find(({ name }) => name === "--include" || name === "--exclude");
  return {
    followsLinks,
    include: first?.name === "--include" ? wildcards(parsed, "--include") : undefined,
    exclude: hasFlag(parsed, "--include") ? [] : (wildcards(parsed, "--exclude") ?? []),
    excludeFolders: wildcards(parsed, "--exclude-dir") ?? [],
  };
}

function ripgrepReach(parsed: ParsedArgs): Reach {
  const followsLinks = hasFlag(parsed, "-L", "--follow");
  const globs = flagValues(parsed, "-g", "--glob").map(valueOf);
  const wanted = globs.filter((glob) => !glob?.startsWith("!"));
  const types = flagValues(parsed, "-t", "--type").map((type) => valueOf(type) ?? "");
  if (wanted.length + types.length === 0) {
    const excluded = globs.flatMap((glob) => glob?.slice(1) ?? []).filter(isPlainWildcard);
    const skipsHidden = !hasFlag(parsed, "--hidden", "-.", "-u");
    return { followsLinks, skipsHidden, exclude: excluded, excludeFolders: excluded };
  }
  // A file that a glob or a type selects is searched even when it is hidden.
  const include = [
    ...wanted.map((glob) => glob?.replace(/^.*\//s, "")),
    ...types.flatMap((type) => TYPE_ENDINGS.get(type)?.replace(/\w+/g, "*.$&").split(" ")),
  ].flatMap((glob) => {
    const [, stem, endings] = /^([^{}]*)\{([\w,]+)\}$/.exec(glob ?? "") ?? [];
    return endings?.split(",").map((ending) => `${stem}${ending}`) ?? glob;
  });
  return { followsLinks, include: include.every(isPlainWildcard) ? include : undefined };
}

function wildcards(parsed: ParsedArgs, ...names: string[]): string[] | undefined {
  const values = flagValues(parsed, ...names).map(valueOf);
  return values.every(isPlainWildcard) ? values : undefined;
}

/** Whether every program reads this wildcard alike. */
export function isPlainWildcard(wildcard: string | undefined): wildcard is string {
  return wildcard !== undefined && /^[\w.*?+-]{1,100}$/.test(wildcard);
}
