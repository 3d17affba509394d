import fs from "node:fs";
import path from "node:path";
import { pathBelow, stateFolder } from "@x/paths";
import { attempt } from "@x/paths/internal";
import type { ProjectContext } from "../project/project.ts";
import { findRepository, isMountable, withInnerGitFolders } from "../project/repository.ts";
import { trackedWorkTrees } from "../project/tracked.ts";
import { type FolderSummary, joinName } from "../project/folder-summary.ts";
import { ownSubfolders, walkFolders } from "../project/walk-folders.ts";

/** Everything in a project that git could take for a repository, by real path. */
export interface GitFolders {
  /** Each `.git` folder, and the root's own wherever it is. Those of submodules are inside these. */
  outermost: string[];
  /** Other folders that hold what a git folder does. Git uses one that it is run in. */
  bare: string[];
  /** Each `.git` that is not a folder, and so can only point to one. */
  pointers: string[];
  /** Folders that could not be searched in full. */
  unsearched: string[];
}

export function findGitFolders(project: ProjectContext): GitFolders {
  const [bare, unsearched]: [string[], string[]] = [[], []];
  const workTrees = new Set<string>();
  let hasPackages = false;
  const stateHomes = [project.stateFolder, stateFolder(project.root)].map((each) =>
    path.dirname(each),
  );
  // A command can make a folder with a secret's name. It cannot reach x-kit's own state.
  const descent = (summary: FolderSummary, folder: string): string[] => [
    ...ownSubfolders(summary),
    ...summary.secretFolders.filter((name) => !stateHomes.includes(joinName(folder, name))),
  ];
  for (const [folder, summary] of walkFolders(project.summarize, [project.root], descent)) {
    if (summary.hasDotGit) workTrees.add(folder);
    if (summary.looksLikeGitFolder) bare.push(folder);
    if (summary.isOpaque) unsearched.push(folder);
    hasPackages ||= summary.folders.includes("node_modules");
  }

  const own = findRepository(project.root);
  // Installed packages are too many to search, but git enters any folder that its index names.
  const indexes = new Set(hasPackages ? [...(own ? [own.workTree] : []), ...workTrees] : []);
  for (const workTree of indexes) {
    for (const inner of trackedWorkTrees(project, workTree)) {
      if (pathBelow(project.root, inner) === undefined) continue;
      workTrees.add(inner);
      indexes.add(inner);
    }
  }
  const dotGits = [...workTrees].map((workTree) => joinName(workTree, ".git"));
  const { outermost, pointers } = gitFoldersAmong(project, dotGits);
  return {
    outermost,
    pointers,
    unsearched,
    bare: bare.filter((each) => !isInAny(outermost, each)),
  };
}

/** Sorts those of these `.git`s that are in the project, and adds the root's own git folder. */
export function gitFoldersAmong(project: ProjectContext, dotGits: string[]): GitFolders {
  const found: GitFolders = { outermost: [], bare: [], pointers: [], unsearched: [] };
  for (const dotGit of dotGits.filter((each) => pathBelow(project.root, each))) {
    const stats = attempt(() => fs.lstatSync(dotGit, { throwIfNoEntry: false }));
    if (stats) (stats.isDirectory() ? found.outermost : found.pointers).push(dotGit);
  }
  const own = findRepository(project.root);
  if (own && isMountable(project, own) && !isInAny(found.outermost, own.commonDir)) {
    found.outermost.push(own.commonDir);
  }
  return found;
}

export function isInAny(folders: readonly string[], file: string): boolean {
  return folders.some((each) => pathBelow(each, file) !== undefined);
}

/** Every git folder, with those of submodules and linked worktrees. */
export function allGitFolders({ outermost, bare }: GitFolders): string[] {
  return [...outermost, ...bare].flatMap(withInnerGitFolders);
}

/** The git folder that a `.git` file names, if that points back. */
export function pointedTo(pointer: string): string | undefined {
  return findRepository(path.dirname(pointer))?.gitDir;
}
