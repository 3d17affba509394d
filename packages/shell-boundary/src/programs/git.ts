import { type Arg, isKnown, literal, valueOf } from "../words/arg.ts";
import { flagValues, hasFlag, type ParsedArgs, parseArgs } from "./flags.ts";
import {
  GIT_ADDITIONS,
  GIT_LEAVES,
  GIT_QUERIES,
  type GitQuery,
  PLAIN_SETTING,
} from "./git-table.ts";
import { guessPaths } from "./guess-paths.ts";
import { entryOf, wordSet } from "./table.ts";
import { type GitUse, type PathUse, type Usage, uses } from "./usage.ts";

const GLOBAL_FLAGS = "-C= -c= -P --no-pager --no-optional-locks --git-dir< --work-tree<";
const TAKES_MESSAGE = wordSet("commit merge notes stash tag");
const PRINTS_CONTENTS = wordSet("blame cat-file diff diff-tree grep log show stash");
/** With these, git prints a secret although it is marked as binary. */
const UNMASKS = /^-(?:[a-z]*[aL]|-text?$|-bin|-batch(?!-check))/;

export function gitUsage(args: readonly Arg[]): Usage {
  const global = parseArgs(args, GLOBAL_FLAGS, true);
  const [first = "", second] = global.operands.map(valueOf);
  const name = entryOf(GIT_QUERIES, `${first} ${second}`) ? `${first} ${second}` : first;
  const rest = global.operands.slice(name.split(" ").length);
  const isRedirected = global.unknown.length + global.paths.length > 0 || hasFlag(global, "-c");
  const { readOnly, effect, paths, operands, unknown } = subcommand(name, rest);
  const globalPaths = [
    ...global.paths,
    ...guessPaths([...global.unknown, ...flagValues(global, "-c")]),
  ];
  const names = global.operands.slice(0, 1).filter((arg) => !isKnown(arg));
  const printsContents = PRINTS_CONTENTS.has(first);
  const unmasks =
    printsContents && effect === "reads" && unknown.some(({ value }) => UNMASKS.test(value));
  return {
    readOnly: readOnly && !isRedirected,
    unknowable: unmasks ? "has a flag with which git could print a committed secret" : undefined,
    chdirs: flagValues(global, "-C"),
    paths: [...globalPaths, ...guessPaths(names), ...paths],
    git: {
      effect: effect === "adds" && isRedirected ? "writes" : effect,
      printsContents,
      skipsIndex: unknown.some(({ value }) => value === "--no-index"),
      objects: operands.filter(isKnown).map(({ value }) => value),
    },
  };
}

interface Subcommand {
  readOnly: boolean;
  effect: GitUse["effect"];
  paths: PathUse[];
  operands: Arg[];
  unknown: Arg[];
}

function subcommand(name: string, args: readonly Arg[]): Subcommand {
  if (name === "config" && readsPlainSetting(args)) {
    return { readOnly: true, effect: "reads", paths: [], operands: [], unknown: [] };
  }
  const query = entryOf(GIT_QUERIES, name);
  const addition = entryOf(GIT_ADDITIONS, name);
  const message = TAKES_MESSAGE.has(name) ? "-m= --message=" : "";
  const parsed = parseArgs(
    args,
    `${query?.flags ?? addition ?? ""} ${name === "tag" ? "-a" : ""} ${message}`,
  );
  const { unknown } = parsed;
  const isClear = unknown.length === 0;
  const pattern =
    name === "grep" && isClear && !hasFlag(parsed, "-e") ? parsed.operands[0] : undefined;
  const operands = parsed.operands.slice(pattern?.kind === "literal" ? 1 : 0);
  const looksOnly = isClear && ["check-ignore", "ls-files", "status"].includes(name);
  const paths = [
    ...parsed.paths,
    ...guessPaths(unknown),
    ...(query ? uses(operands, looksOnly ? "list" : "read") : guessPaths(operands)),
    ...(name === "grep" ? searched(operands, isClear) : []),
  ];
  if (query && onlyAsks(name, parsed, query)) {
    return { readOnly: isClear, effect: "reads", paths, operands, unknown };
  }
  const tracks = ["branch", "checkout", "switch"].includes(name) && args.some(writesBranchConfig);
  const change = addition !== undefined && isClear ? "adds" : "writes";
  return {
    readOnly: false,
    effect: GIT_LEAVES.has(name) || tracks ? "leaves" : change,
    paths,
    operands,
    unknown,
  };
}

function onlyAsks(name: string, parsed: ParsedArgs, { listsWith, maxOperands }: GitQuery): boolean {
  if (listsWith === undefined && maxOperands === undefined) return true;
  if (parsed.unknown.length > 0) return false;
  if (name === "tag" && hasFlag(parsed, "-a", "-m", "--message")) return false;
  return parsed.operands.length <= (maxOperands ?? 0) || hasFlag(parsed, ...(listsWith ?? []));
}

/** An operand may be a revision or a wildcard, and then it does not narrow the search. */
function searched(operands: Arg[], isClear: boolean): PathUse[] {
  const include = operands.map(({ value }) => value);
  const areWildcards = include.length > 0 && include.every((value) => /^\*\.\w+$/.test(value));
  const areFolders = include.length > 0 && include.every((value) => /^[\w./-]+$/.test(value));
  const reach = { trackedOnly: isClear, include: isClear && areWildcards ? include : undefined };
  return uses(isClear && areFolders ? operands : [literal(".")], "read", reach);
}

function readsPlainSetting(args: readonly Arg[]): boolean {
  const words = args.map(valueOf).filter((word) => word !== "--get");
  return words.length === 1 && PLAIN_SETTING.test(words[0] ?? "");
}

function writesBranchConfig({ value }: Arg): boolean {
  return /^(?:-[dDmMtu]$|--(?:track|set-upstream|unset-upstream|move|delete))/.test(value);
}
