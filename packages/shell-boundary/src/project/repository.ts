import { pathBelow } from "@x/paths";
import {
  entriesOf,
  nearestRepository,
  readSmallFile,
  type Repository,
  withoutGitCredentials,
} from "@x/paths/internal";

/** The repository that holds a canonical folder, unless a planted `.git` file could have named it. */
export function findRepository(folder: string): Repository | undefined {
  const repository = nearestRepository(folder);
  return repository?.isGenuine ? repository : undefined;
}

/** A repository that is only there because it spans the whole home folder stays out of the sandbox. */
export function isMountable(
  { root, home }: { root: string; home: string },
  { workTree }: Repository,
): boolean {
  return pathBelow(root, workTree) !== undefined || pathBelow(workTree, home) === undefined;
}

/** A git folder, and those of its linked worktrees and submodules, which it holds. */
export function withInnerGitFolders(gitFolder: string): string[] {
  // A submodule's name may hold slashes, so its folder is the first one down that is in use.
  const search = (folder: string): string[] =>
    entriesOf(folder).flatMap((entry) => {
      const inner = `${folder}/${entry.name}`;
      if (!entry.isDirectory()) return [];
      const isInUse = entriesOf(inner).some((each) => !each.isDirectory());
      return isInUse ? withInnerGitFolders(inner) : search(inner);
    });
  const holders = entriesOf(gitFolder).filter(
    (entry) => entry.isDirectory() && (entry.name === "worktrees" || entry.name === "modules"),
  );
  return [gitFolder, ...holders.flatMap(({ name }) => search(`${gitFolder}/${name}`))];
}

/** The settings files in a git folder, and in those that it holds, that have a credential in them. */
export function filesWithCredentials(gitFolder: string): string[] {
  return withInnerGitFolders(gitFolder)
    .flatMap((folder) => [`${folder}/config`, `${folder}/config.worktree`])
    .filter(holdsCredential);
}

function holdsCredential(settingsFile: string): boolean {
  const text = readSmallFile(settingsFile);
  return withoutGitCredentials(text) !== text;
}
