// Where a push, a pull or a fetch leads, as far as a sandboxed command could have had a say in it.
import fs from "node:fs";
import path from "node:path";
import { pathBelow } from "@x/paths";
import { attempt, nearestRepository, realPath } from "@x/paths/internal";
import type { CommandStep } from "../analysis/reading.ts";
import { gitSettings } from "../project/git-settings.ts";
import type { ProjectContext } from "../project/project.ts";
import { couldBeMadeByCommand } from "../project/provenance.ts";
import { findRepository } from "../project/repository.ts";

const FORGE_CLIENT = /(?:^|\/)(?:gh|glab)$/;
const USES_REMOTE = /^(?:push|pull|fetch|ls-remote)$/;

/** A command that makes a repository also chooses what "origin" means there, to git and to gh. */
export function hasDoubtfulRemotes(project: ProjectContext, step: CommandStep): boolean {
  const { git, hostNeed, argv, folder = project.root } = step;
  const usesRemotes =
    hostNeed === "needs-network"
      ? git?.subcommand !== "clone"
      : hostNeed !== undefined && argv.some(({ value }) => FORGE_CLIENT.test(value));
  const repository = usesRemotes ? nearestRepository(folder) : undefined;
  return repository !== undefined && couldBeMadeByCommand(project, repository.workTree);
}

/**
 * A word or a setting that leads a step to a repository in the project. A push there runs that one's
 * hooks, and a pull brings in what a command put there. Any word may be the remote, since git has
 * too many flags to tell.
 */
export function remoteInProject(
  project: ProjectContext,
  { git, argv }: CommandStep,
): string | undefined {
  if (git === undefined || !USES_REMOTE.test(git.subcommand)) return undefined;
  const { folder = project.root, subcommand } = git;
  const { workTree = folder, commonDir } = findRepository(folder) ?? {};
  const given = argv.map(({ value }) => value);
  const words = given
    .slice(given.indexOf(subcommand) + 1)
    .map((word) => word.replace(/^--\w+=/, ""));
  const urls = gitSettings(project, folder).flatMap(({ key, value }) =>
    /^remote\..*\.(?:push)?url$/.test(key) ? [value] : [],
  );
  // Git still reads these older lists of remotes, and they are not sealed as its settings are.
  const isListed = (name: string): boolean =>
    ["remotes", "branches"].some((list) => isFile(`${commonDir}/${list}/${name}`));
  const leadsInside = (address: string): boolean => {
    const file = address.replace(/^file:\/\/[^/]*/, "").replace(/^~(?=\/)/, () => project.home);
    return [folder, workTree].some((base) => isRepositoryIn(project, path.resolve(base, file)));
  };
  // Git expands these forms in ways that are not followed here.
  const isObscure = (word: string): boolean => /^(?:file:|~)/.test(word);
  return (
    words.find(isObscure) ??
    [...words, "origin"].find(isListed) ??
    [...words, ...urls].find(leadsInside)
  );
}

/** A file may be a bundle, or point to a git folder. */
function isRepositoryIn({ root }: ProjectContext, start: string): boolean {
  return ["", ".git", ".bundle"].some((ending) => {
    const real = realPath(start + ending);
    if (real === undefined || pathBelow(root, real) === undefined) return false;
    return isFile(real) || ["HEAD", ".git"].some((name) => fs.existsSync(`${real}/${name}`));
  });
}

function isFile(file: string): boolean {
  return attempt(() => fs.statSync(file).isFile()) ?? false;
}
