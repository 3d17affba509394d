import fs from "node:fs";
import path from "node:path";
import { pathBelow } from "@x/paths";
import { attempt, readSmallFile, realPath } from "@x/paths/internal";
import type { Mount } from "@x/sandbox";
import type { Verdict } from "../policy/judge.ts";
import { includedFiles, usersPathSetting } from "../project/git-settings.ts";
import type { ProjectContext } from "../project/project.ts";
import { findRepository, isMountable, withInnerGitFolders } from "../project/repository.ts";
import { type GitFolders, isInAny, pointedTo } from "./find-git-folders.ts";

/** What makes git run a program, or look for its settings elsewhere. */
const SEALED = ["config", "config.worktree", "hooks", "commondir", "gitdir"];

/** What git needs from outside the root, and the settings files inside it, all read-only. */
export function readOnlyMounts(project: ProjectContext): Mount[] {
  const { root, home } = project;
  const repository = findRepository(root);
  if (repository === undefined || !isMountable(project, repository)) return [];
  const { workTree, commonDir } = repository;
  const hooks = usersPathSetting(project, "core.hookspath");
  // Hooks are often turned off by naming /dev/null, which a mount would make unusable.
  const hasHooks = hooks !== undefined && realPath(`${hooks}/`) !== undefined;
  const outer = [commonDir, ...(hasHooks ? [hooks] : [])].filter(
    (folder) => pathBelow(root, folder) === undefined && pathBelow(folder, home) === undefined,
  );
  if (pathBelow(root, workTree) === undefined && commonDir !== `${workTree}/.git`) {
    outer.push(`${workTree}/.git`);
  }
  // Hooks in the work tree are the project's own code, and stay writable like the rest of it.
  const hooksInGitFolder = hasHooks && pathBelow(commonDir, hooks) ? [hooks] : [];
  const inner = [...includedFiles(project), ...hooksInGitFolder].filter(isThere);
  return [...new Set([...outer, ...inner])].map(readOnly);
}

/** The git folders outside the root that the sandbox opens for a line. They have to be recorded. */
export function outerGitFolders(
  project: ProjectContext,
  { writesGit, sandboxed }: Verdict,
): string[] {
  const own = writesGit && sandboxed ? findRepository(project.root) : undefined;
  if (own === undefined || !isMountable(project, own)) return [];
  return pathBelow(project.root, own.commonDir) === undefined ? [own.commonDir] : [];
}

/** The outermost git folders to open: the root's own, and each that a git step may run in. */
export function foldersToOpen(
  project: ProjectContext,
  { steps }: Verdict,
  found: GitFolders,
): string[] {
  const { root } = project;
  const starts = steps.flatMap(({ git }) => (git && git.effect !== "reads" ? [git.folder] : []));
  const used = [root, ...starts].map((folder) => folder && findRepository(folder)?.commonDir);
  return found.outermost.filter((folder) => {
    const holder = pathBelow(root, path.dirname(folder));
    if (holder && project.classify(`${holder}/`) !== "ordinary") return false;
    return (
      starts.includes(undefined) ||
      used.some((each) => each !== undefined && pathBelow(folder, each) !== undefined)
    );
  });
}

/**
 * Splits the git folders in `outermost` into those whose work tree a command has, and the others.
 * One whose `.git` is among `removed` is neither: it gets no mount, since it could not go with one.
 */
export function innerFolders(
  project: ProjectContext,
  outermost: string,
  { pointers }: GitFolders,
  removed: string[],
): { own: string[]; foreign: string[] } {
  const used = [findRepository(project.root)?.gitDir, ...pointers.map(pointedTo)];
  const pointerOf = (folder: string): string => readSmallFile(`${folder}/gitdir`).trim();
  const isOwn = (folder: string): boolean =>
    folder === outermost ||
    used.some((each) => each !== undefined && pathBelow(folder, each) !== undefined) ||
    fs.existsSync(project.view.scratchPath(pointerOf(folder)) ?? "");
  const isRemoved = (folder: string): boolean =>
    path.dirname(folder) === `${outermost}/worktrees` && removed.includes(pointerOf(folder));
  const all = withInnerGitFolders(outermost);
  const own = all.filter(isOwn);
  return {
    own: own.filter((folder) => !isRemoved(folder)),
    foreign: all.filter((folder) => !own.includes(folder)),
  };
}

/** Opens a git folder for writing, other than the parts that make git run programs. */
export function writableMounts(
  outermost: string,
  { own, foreign }: { own: string[]; foreign: string[] },
): Mount[] {
  // A mount point cannot be renamed, which keeps what is sealed where git looks for it.
  const ways = new Set([outermost]);
  for (const folder of [...own, ...foreign]) {
    for (let at = folder; at !== outermost; at = path.dirname(at)) ways.add(at);
  }
  const sealed = own.flatMap((folder) => SEALED.map((name) => `${folder}/${name}`));
  return [
    ...[...ways].map((each): Mount => ({
      kind: isInAny(foreign, each) ? "read-only" : "writable",
      path: each,
    })),
    ...sealed.filter(isThere).map(readOnly),
  ];
}

/** Git-lfs writes in its folder even for `git status`, so a closed repository gets an empty one. */
export function lfsMounts(folders: string[]): Mount[] {
  return folders
    .map((folder) => `${folder}/lfs`)
    .filter((lfs) => attempt(() => fs.lstatSync(lfs, { throwIfNoEntry: false }))?.isDirectory())
    .map((lfs) => ({ kind: "empty", path: lfs }));
}

/** A mount follows links, so it is only put on what has none in its path. */
function isThere(file: string): boolean {
  return fs.existsSync(file) && realPath(file) === file;
}

function readOnly(file: string): Mount {
  return { kind: "read-only", path: file };
}
