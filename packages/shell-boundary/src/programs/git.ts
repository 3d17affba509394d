import { type Arg, isKnown, literal, valueOf } from "../words/arg.ts";
import { flagValues, hasFlag, type ParsedArgs, parseArgs } from "./flags.ts";
import {
  CHANGES_SETTINGS,
  CHANGES_USER_SETTINGS,
  CHANGES_WHOLE_TREE,
  CONFIG_FLAGS,
  GIT_ADDITIONS,
  GIT_QUERIES,
  type GitQuery,
  MAKES_COMMITS,
  NEEDS_NETWORK,
} from "./git-table.ts";
import { guessPaths } from "./guess-paths.ts";
import { entryOf, wordSet } from "./table.ts";
import { type GitUse, type PathUse, type Usage, uses } from "./usage.ts";

const GLOBAL_FLAGS = "-C= -c= -P --no-pager --no-optional-locks --git-dir< --work-tree<";
const TAKES_MESSAGE = wordSet("commit merge notes stash tag");
const PRINTS_CONTENTS = wordSet("blame cat-file diff diff-tree grep log show stash");
const TAKES_PATHSPECS = wordSet("add commit diff grep log ls-files stash status");
/** It names a file only to leave it out. One with a slash could be a path through a link instead. */
const EXCLUSION = /^:(?:[!^]|\(exclude\))[^/]+$/;
/** With these, git prints a secret although it is marked as binary. */
const UNMASKS = /^-(?:[a-z]*[aL]|-text?$|-bin|-batch(?!-check))/;

export function gitUsage(args: readonly Arg[]): Usage {
  const global = parseArgs(args, GLOBAL_FLAGS, true);
  const [first = "", second] = global.operands.map(valueOf);
  const name = entryOf(GIT_QUERIES, `${first} ${second}`) ? `${first} ${second}` : first;
  const rest = global.operands.slice(name.split(" ").length);
  const isRedirected = global.unknown.length + global.paths.length > 0 || hasFlag(global, "-c");
  const read = (name === "config" ? configQuery(rest) : undefined) ?? subcommand(name, rest);
  const { readOnly, effect, paths, operands, unknown } = read;
  const line =
    effect === "reads"
      ? ""
      : global.operands
          .map(({ value }) => value.slice(0, 200))
          .slice(0, 100)
          .join(" ");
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
    readOnlyIfSandboxed: read.listsSettings === true && !isRedirected,
    unknowable: unmasks ? "shows-binary-files" : undefined,
    hostNeed: gitHostNeed(line) ?? (asksToSign(first, unknown) ? "needs-signing-key" : undefined),
    chdirs: flagValues(global, "-C"),
    paths: [...globalPaths, ...guessPaths(names), ...paths],
    git: {
      subcommand: first,
      effect: effect === "adds" && isRedirected ? "writes" : effect,
      changesSettings: CHANGES_SETTINGS.test(line),
      removesWorktree: line.startsWith("worktree remove ") ? valueOf(operands[1]) : undefined,
      changesWholeTree: CHANGES_WHOLE_TREE.test(line),
      signsIf: effect === "reads" ? undefined : signingSetting(first, args),
      printsSettings:
        first === "remote" && rest.length > 0 && effect === "reads"
          ? /^(?:remote|url)\./
          : read.printsSettings,
      printsContents,
      printsNoLines: readOnly && printsNoLines(first, rest),
      skipsIndex: unknown.some(({ value }) => value === "--no-index"),
      objects: operands.filter(isKnown).map(({ value }) => value),
    },
  };
}

/**
 * Git among the arguments of a program that may be a wrapper. To take it for one only opens git
 * folders, which are recorded. To need the host is more, so then git must be the first argument.
 */
export function gitBehindWrapper(args: readonly Arg[]): Pick<Usage, "git" | "hostNeed"> {
  const at = args.findIndex((arg) => valueOf(arg) === "git");
  if (at < 0 || at === args.length - 1) return {};
  const { git, hostNeed } = gitUsage(args.slice(at + 1));
  if (at === 0 || git === undefined) return { git, hostNeed };
  const { subcommand: name, effect } = git;
  return {
    git: { subcommand: name, effect, printsContents: false, skipsIndex: false, objects: [] },
  };
}

/** Most logs and summaries show no line of any file, and then attributes need not be searched. */
function printsNoLines(name: string, args: readonly Arg[]): boolean {
  const flags = args.map(({ value }) => value).filter((word) => word.startsWith("-"));
  const isSummary = (flag: string): boolean =>
    /^--(?:(?:short|num)?stat|name-(?:only|status))$/.test(flag);
  const isSelection = (flag: string): boolean =>
    /^(?:-n?\d*|--|--(?:oneline|graph|all|cached|staged|reverse|no-merges|decorate)|--(?:format|pretty|since|author|grep)=.*)$/.test(
      flag,
    );
  if (!flags.every((flag) => isSummary(flag) || isSelection(flag))) return false;
  const end = flags.indexOf("--");
  return (
    name === "log" || (name === "diff" && flags.slice(0, end < 0 ? undefined : end).some(isSummary))
  );
}

function gitHostNeed(line: string): Usage["hostNeed"] {
  if (NEEDS_NETWORK.test(line)) return "needs-network";
  return CHANGES_USER_SETTINGS.test(line) ? "needs-git-settings" : undefined;
}

function asksToSign(name: string, flags: readonly Arg[]): boolean {
  const flag =
    name === "tag" ? /^(?:-[af]*[su]|--sign$|--local-user)/ : /^(?:-[aqsv]*S|--gpg-sign)/;
  return (name === "tag" || MAKES_COMMITS.has(name)) && flags.some(({ value }) => flag.test(value));
}

function signingSetting(name: string, args: readonly Arg[]): string | undefined {
  const signsNothing = /^(?:--(?:no-(?:gpg-)?sign|abort|ff-only|delete)|-d|\w+\.gpgsign=false)$/i;
  if (args.some(({ value }) => signsNothing.test(value))) return undefined;
  if (name === "tag") return "tag.gpgsign";
  return MAKES_COMMITS.has(name) ? "commit.gpgsign" : undefined;
}

interface Subcommand {
  readOnly: boolean;
  effect: GitUse["effect"];
  paths: PathUse[];
  operands: Arg[];
  unknown: Arg[];
  printsSettings?: RegExp | undefined;
  listsSettings?: boolean;
}

function subcommand(name: string, args: readonly Arg[]): Subcommand {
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
  const operands = parsed.operands
    .slice(pattern?.kind === "literal" ? 1 : 0)
    .filter((arg) => !(TAKES_PATHSPECS.has(name) && EXCLUSION.test(valueOf(arg) ?? "")));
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
  const effect = addition !== undefined && isClear ? "adds" : "writes";
  return { readOnly: false, effect, paths, operands, unknown };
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

/** Reads `git config`, if it is one of the forms that only print. */
function configQuery(args: readonly Arg[]): Subcommand | undefined {
  const parsed = parseArgs(args, CONFIG_FLAGS);
  if (parsed.unknown.length > 0 || !args.every(isKnown)) return undefined;
  const words = parsed.operands.map(({ value }) => value);
  const verb = words[0] === "get" || words[0] === "list" ? words.shift() : undefined;
  const query = { effect: "reads" as const, paths: [], operands: [], unknown: [] };
  if (verb === "list" || hasFlag(parsed, "-l", "--list", "--get-regexp")) {
    return { ...query, readOnly: false, listsSettings: true, printsSettings: /./ };
  }
  const [key = ""] = words;
  if (words.length !== 1 || !/^[\w-]+\.\S+$/.test(key)) return undefined;
  const printsSettings = new RegExp(`^${key.replace(/\W/g, "\\$&")}$`, "i");
  return { ...query, readOnly: true, printsSettings };
}
