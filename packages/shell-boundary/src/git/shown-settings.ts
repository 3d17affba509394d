// What sandboxed git sees in place of the user's own files.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { pathBelow } from "@x/paths";
import { readSmallFile, realPath, withoutGitCredentials } from "@x/paths/internal";
import type { Mount } from "@x/sandbox";
import { formatSettings, gitSettings, usersPathSetting } from "../project/git-settings.ts";
import type { ProjectContext } from "../project/project.ts";
import { filesWithCredentials, findRepository } from "../project/repository.ts";
import { writeStateFile } from "../project/state-file.ts";

/** The user's settings that say who commits, how files are read, and which hooks run. */
const CARRIED =
  /^(?:user\.(?:name|email)|(?:author|committer|filter|hook|pull|merge|rebase)\..*|init\.defaultbranch|core\.(?:autocrlf|eol|safecrlf|quotepath|hookspath)|safe\.directory|(?:commit|tag)\.gpgsign)$/;

/** Stands in for the user's ~/.gitconfig. */
export function globalConfig(project: ProjectContext): string {
  const carried = gitSettings(project, project.root).filter(
    ({ scope, key }) => scope === "global" && CARRIED.test(key),
  );
  return withoutGitCredentials(formatSettings(carried));
}

/** The user's ignore rules, and one for each hidden path, so that `git add -A` passes them by. */
export function excludes(project: ProjectContext, hidden: Mount[]): string {
  const lines = hidden.map(({ path: secret }) => {
    const workTree = findRepository(path.dirname(secret))?.workTree ?? project.root;
    const name = pathBelow(workTree, secret) ?? "";
    return name && `/${name.replace(/[\\*?[ ]/g, "\\$&").replace(/[\r\n]/g, "?")}\n`;
  });
  return `${usersFile(project, "core.excludesfile", "ignore")}\n${lines.join("")}`;
}

/** Puts a copy without them over each settings file, in these git folders, that holds credentials. */
export function credentialCovers(project: ProjectContext, gitFolders: string[]): Promise<Mount[]> {
  const files = gitFolders.flatMap(filesWithCredentials).filter((file) => realPath(file) === file);
  return Promise.all(
    files.map(async (file): Promise<Mount> => {
      const source = await storeForGit(project, withoutGitCredentials(readSmallFile(file)));
      return { kind: "read-only", path: file, source };
    }),
  );
}

/** The content of one of the user's own files, which a setting of ours is about to replace. */
export function usersFile(project: ProjectContext, key: string, defaultName: string): string {
  const file = usersPathSetting(project, key) ?? `${project.configHome}/git/${defaultName}`;
  return readSmallFile(file);
}

/** The folder of the files that are made for git. */
export function storeFolder(project: ProjectContext): string {
  return path.join(project.stateFolder, "git");
}

/** Files are named for their content, so one never changes under a command that is using it. */
export async function storeForGit(project: ProjectContext, content: string): Promise<string> {
  const name = createHash("sha256").update(content).digest("hex").slice(0, 32);
  const file = path.join(storeFolder(project), name);
  if (!fs.existsSync(file)) await writeStateFile(file, content);
  return file;
}
