// The two allowances on a line that leaves the sandbox. Without them, a rule for `git pull` or
// `git push` would miss the forms that agents write most.
import path from "node:path";
import { pathBelow } from "@x/paths";
import type { CommandStep } from "../analysis/reading.ts";
import { askGit } from "../project/ask-git.ts";
import type { ProjectContext } from "../project/project.ts";
import { findRepository } from "../project/repository.ts";
import { valueOf } from "../words/arg.ts";

const NAME = String.raw`\w[\w.-]*(?:/\w[\w.-]*)*`;
/** The last name is where it goes, unless that is the name of the new branch. */
const SWITCH = new RegExp(`^git (?:checkout|switch)(?: -q)?(?: -[bc] ${NAME})?(?: (${NAME}))?$`);
/** Git's summary of a change in which neither side is a link or a submodule. */
const PLAIN_CHANGE = /^:(?:(?:100644|100755|000000) ){2}/;
/** These choose the filters that git runs, and where it fetches from. */
const STEERS_GIT = /(?:^|\/)\.(?:gitattributes|gitmodules|lfsconfig)$/i;

/** `git -C app push` is `cd app && git push`, and a rule holds in every folder of the project. */
export function withoutFolderFlag(step: CommandStep): CommandStep {
  const [program, flag, , ...rest] = step.argv;
  const isMoved = program?.value === "git" && valueOf(flag) === "-C" && step.git !== undefined;
  return isMoved ? { ...step, argv: [program, ...rest] } : step;
}

/**
 * Whether a step only switches branches in a repository that the line pulls. A command may have
 * written that branch, so every file that the switch could write must be a plain, ordinary one.
 */
export function switchesForPull(
  project: ProjectContext,
  step: CommandStep,
  line: CommandStep[],
): boolean {
  if (step.assignments.length > 0 || step.writesFile) return false;
  const words = withoutFolderFlag(step).argv.map((arg) => valueOf(arg) ?? "$");
  const match = words.some((word) => word.includes(" ")) ? null : SWITCH.exec(words.join(" "));
  const workTree = match && workTreeOf(step);
  if (!workTree || pathBelow(project.root, workTree) === undefined) return false;
  if (!line.some((each) => each.git?.subcommand === "pull" && workTreeOf(each) === workTree)) {
    return false;
  }

  const name = match[1] ?? "HEAD";
  // Given a path, `git checkout` writes what the index has there.
  const paths = askGit(project, step.git?.folder ?? workTree, ["ls-files", "--", name], {});
  if (paths.hasFailed || paths.output !== "") return false;
  const targets = meaningsOf(project, workTree, name);
  return targets?.every((target) => differsHarmlessly(project, workTree, target)) ?? false;
}

function workTreeOf({ git }: CommandStep): string | undefined {
  return git?.folder === undefined ? undefined : findRepository(git.folder)?.workTree;
}

/** A switch prefers a branch to a tag, unlike other commands, and falls back on a remote's branch. */
function meaningsOf(project: ProjectContext, workTree: string, name: string): string[] | undefined {
  const refs = askGit(project, workTree, ["for-each-ref", "--format=%(refname)"], {});
  if (refs.hasFailed) return undefined;
  const named = refs.output.split("\n").filter((ref) => ref.endsWith(`/${name}`));
  if (askGit(project, workTree, ["rev-parse", "-q", "--verify", name], {}).hasFailed) return named;
  return [name, ...named.filter((ref) => ref === `refs/heads/${name}`)];
}

/** Git writes only files whose entry in the index changes, so that is what to compare with. */
function differsHarmlessly(project: ProjectContext, workTree: string, target: string): boolean {
  const args = ["diff-index", "--cached", "-z", "--ignore-submodules=none", target, "--"];
  const { output, hasFailed } = askGit(project, workTree, args, {});
  const isHarmless = ([, change = "", file = ""]: string[]): boolean =>
    PLAIN_CHANGE.test(change) &&
    !STEERS_GIT.test(file) &&
    project.classify(path.relative(project.root, `${workTree}/${file}`)) === "ordinary";
  return !hasFailed && [...output.matchAll(/([^\0]*)\0([^\0]*)\0/g)].every(isHarmless);
}
