import { type Arg, isKnown, literal, valueOf, wordSet } from "../words/arg.ts";
import { guessPaths } from "./guess-paths.ts";
import { isPlainWildcard } from "./search-reach.ts";
import { type Usage, uses } from "./usage.ts";

export const FIND_WORDS = wordSet(`( ) ! , -not -a -and -o -or -print -print0 -ls -prune -quit -true
  -false -empty -readable -writable -executable -depth -xdev -mount -daystart -nouser -nogroup`);
export const FIND_TESTS = wordSet(`-name -iname -path -ipath -wholename -regex -iregex -regextype
  -lname -type -maxdepth -mindepth -size -perm -user -group -links -inum -mtime -mmin -atime -amin
  -ctime -cmin -newermt -printf`);

/** Stands for the name that find puts in place of "{}". */
const FOUND: Arg = { kind: "computed", value: "./", source: "{}" };

/** `usageOf` reads the command that follows "-exec". */
export function findUsage(args: readonly Arg[], usageOf: (argv: Arg[]) => Usage): Usage {
  const options = args.findIndex(({ value }) => !/^-[HLP]$/.test(value));
  const rest = options < 0 ? [] : args.slice(options);
  const firstTest = rest.findIndex(({ value }) => /^(?:-.|[(!]$)/.test(value));
  const starts = rest.splice(0, firstTest < 0 ? rest.length : firstTest);
  if (starts.length === 0) starts.push(literal("."));
  const followsLinks = args.some(({ value }) => value === "-L" || value === "-follow");
  const usage: Usage = { readOnly: true, paths: uses(starts, "list"), commands: [] };
  if (followsLinks) usage.paths = uses(starts, "list", { followsLinks });

  // A name test narrows what an action reaches only if nothing offers another way to it.
  const hasChoice = rest.some(({ value }) => ["-o", "-or", ",", "("].includes(value));
  let include: string[] | undefined;
  let filesOnly = false;
  for (let at = 0, arg = rest[0]; arg !== undefined; arg = rest[++at]) {
    const word = valueOf(arg) ?? "";
    const next = rest[at + 1] ?? literal("");
    if (FIND_WORDS.has(word)) continue;
    if (FIND_TESTS.has(word) && (next.kind === "literal" || next.kind === "computed")) {
      const narrows = !hasChoice && !["!", "-not"].includes(rest[at - 1]?.value ?? "");
      at++;
      if (narrows && word === "-name" && isPlainWildcard(valueOf(next))) include = [next.value];
      if (narrows && word === "-type" && valueOf(next) === "f") filesOnly = true;
    } else if (word === "-newer") {
      usage.paths.push({ arg: next, access: "list" });
      at++;
    } else if (/^-(?:exec|ok)(?:dir)?$/.test(word)) {
      const end = rest.findIndex(
        ({ value }, index) =>
          index > at && (value === ";" || (value === "+" && rest[index - 1]?.value === "{}")),
      );
      const argv = rest.slice(at + 1, (at = end < 0 ? rest.length : end)).map(withFound);
      const inner = word === "-exec" && argv[0] && isKnown(argv[0]) ? usageOf(argv) : undefined;
      const found = inner?.paths.filter((use) => use.arg === FOUND) ?? [];
      usage.commands?.push(argv.map((each) => (each === FOUND && inner ? literal("-") : each)));
      usage.readOnly &&= inner?.readOnly === true && inner.git === undefined;
      if (!inner || found.length !== argv.filter((each) => each === FOUND).length) {
        if (inner?.readOnly !== true) usage.unknowable = "builds a command from the names it finds";
      }
      for (const { access, reach } of found) {
        // The program is handed each name, and follows one that is a link.
        const opensLinks = access !== "delete" && !filesOnly;
        const narrowed = reach && !filesOnly ? undefined : include;
        usage.paths.push(
          ...uses(starts, access, {
            followsLinks: followsLinks || (opensLinks && reach !== undefined),
            opensLinks,
            include: narrowed,
          }),
        );
      }
    } else {
      usage.readOnly = false;
      if (word === "-delete")
        usage.paths.push(...uses(starts, "delete", { followsLinks, include }));
      else if (/^-f(?:print|ls)/.test(word)) usage.paths.push({ arg: next, access: "write" });
      else if (word === "-files0-from") usage.unknowable = "takes its folders from a file";
      else usage.paths.push(...guessPaths([arg]));
    }
  }
  return usage;
}

function withFound(arg: Arg): Arg {
  if (arg.value === "{}") return FOUND;
  return arg.value.includes("{}") ? { kind: "computed", value: "", source: arg.value } : arg;
}
