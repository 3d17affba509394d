// A mount cannot guard a name that is not there, and an editor may run git before the command ends.
// So for as long as a git folder is open, such names are taken by files that change nothing.
// Lines of several boundaries may have one folder open, and the last to end takes those away.
import { randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { GIT_PLACEHOLDERS, hashContent, isAlive, showAlive } from "@x/history/internal";
import { attempt, entriesOf, readSmallFile } from "@x/paths/internal";
import type { ProjectContext } from "../project/project.ts";

/** Puts placeholders in git folders, and keeps them there until the result is called. */
export async function holdPlaceholders(
  project: ProjectContext,
  folders: string[],
): Promise<() => Promise<unknown>> {
  const holds = holdsFolder(project);
  if (folders.length > 0) attempt(() => fs.mkdirSync(holds, { recursive: true, mode: 0o700 }));
  // A full disk is no reason to hold a command back.
  const hold = (folder: string): Promise<(() => void) | undefined> =>
    showAlive(holds, keyOf(folder) + randomUUID(), () => {}).catch(() => undefined);
  const releases = await Promise.all(folders.map(hold));
  folders.forEach(addPlaceholders);
  return () => {
    for (const release of releases) release?.();
    return removePlaceholders(project, folders);
  };
}

/** Removes the placeholders that no running line holds, and says whether there were any. */
export async function removePlaceholders(
  project: ProjectContext,
  folders: string[],
): Promise<boolean> {
  const holds = holdsFolder(project);
  const holdsOn = (folder: string): string[] =>
    entriesOf(holds).flatMap(({ name }) => (name.startsWith(keyOf(folder)) ? [name] : []));
  // Asking removes the hold of a host that has died.
  await Promise.allSettled(folders.flatMap(holdsOn).map((name) => isAlive(holds, name)));
  return folders.filter((folder) => holdsOn(folder).length === 0 && unlinkIn(folder)).length > 0;
}

/** It is beside the projects' state folders, since several roots can share one git folder. */
function holdsFolder({ stateFolder }: ProjectContext): string {
  return path.join(stateFolder, "../open-git-folders");
}

function keyOf(folder: string): string {
  return hashContent(folder).slice(0, 16);
}

function addPlaceholders(folder: string): void {
  const has = (name: string): boolean => fs.existsSync(`${folder}/${name}`);
  const add = (name: keyof typeof GIT_PLACEHOLDERS): void =>
    attempt(() => fs.writeFileSync(`${folder}/${name}`, GIT_PLACEHOLDERS[name], { flag: "wx" }));
  // A folder that is not yet a repository is left for `git init`.
  if (!has("HEAD")) return;
  add("config.worktree");
  if (has("commondir")) return;
  attempt(() => fs.mkdirSync(`${folder}/hooks`));
  // With any "commondir", git would open a reftable twice, and then wait for its own lock.
  if (!has("reftable")) add("commondir");
}

function unlinkIn(folder: string): boolean {
  const present = Object.entries(GIT_PLACEHOLDERS).filter(
    ([name, text]) => readSmallFile(`${folder}/${name}`) === text,
  );
  for (const [name] of present) attempt(() => fs.unlinkSync(`${folder}/${name}`));
  return present.length > 0;
}
