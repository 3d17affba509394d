import fs from "node:fs";
import path from "node:path";
import { pathBelow } from "@x/paths";
import { attempt, realPath } from "./attempt.ts";
import { readSmallFile } from "./small-file.ts";

export interface Repository {
  workTree: string;
  /** Holds the index and HEAD. */
  gitDir: string;
  /** Holds objects, configuration and hooks. It differs from `gitDir` in a linked worktree. */
  commonDir: string;
}

/**
 * Finds the repository that holds a canonical folder. A `.git` file or link could have been planted
 * to get another repository mounted, so its target counts only if it points back.
 */
export function findRepository(folder: string): Repository | undefined {
  const dotGit = path.join(folder, ".git");
  const stats = attempt(() => fs.lstatSync(dotGit, { throwIfNoEntry: false }));
  if (stats === undefined) return folder === "/" ? undefined : findRepository(path.dirname(folder));
  if (stats.isDirectory()) return { workTree: folder, gitDir: dotGit, commonDir: dotGit };

  const gitDir = pathIn(dotGit, /^gitdir: (.+)/);
  if (gitDir === undefined) return undefined;
  if (pathIn(path.join(gitDir, "gitdir"), /(.+)/) === dotGit) {
    const commonDir = path.join(gitDir, "../..");
    const isLinked =
      path.basename(path.dirname(gitDir)) === "worktrees" && fs.existsSync(`${commonDir}/HEAD`);
    return isLinked ? { workTree: folder, gitDir, commonDir } : undefined;
  }
  const isSubmodule = pathIn(path.join(gitDir, "config"), /^\s*worktree = (.+)/m) === folder;
  return isSubmodule ? { workTree: folder, gitDir, commonDir: gitDir } : undefined;
}

/** A repository that is only there because it spans the whole home folder stays out of the sandbox. */
export function isMountable(
  { root, home }: { root: string; home: string },
  { workTree }: Repository,
): boolean {
  return pathBelow(root, workTree) !== undefined || pathBelow(workTree, home) === undefined;
}

function pathIn(file: string, line: RegExp): string | undefined {
  const written = line.exec(readSmallFile(file))?.[1];
  if (written === undefined) return undefined;
  return realPath(path.resolve(path.dirname(file), written));
}
