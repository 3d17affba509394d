import path from "node:path";
import { Folder, stageFile } from "@x/fs-confine/internal";
import { pathsToShow } from "../git/git-paths.ts";
import { parentOf } from "../tree/relative-path.ts";
import type { StoredEntry } from "../log/entry-file.ts";
import {
  OWNER_ONLY_FILE,
  provideFolder,
  removeIfThere,
  SAVED,
  syncFolder,
} from "../state/state-folder.ts";
import type { Change, Content } from "../tree/change.ts";
import type { Project } from "../tree/project.ts";
import type { Tree } from "../tree/tree.ts";
import { walkBelow } from "../tree/walk-below.ts";
import type { Reversal } from "./reverse.ts";
import { findTemps, syncFolders, Writer } from "./writer.ts";

/** A path that someone changed after a commit was cut short. It was left as they made it. */
export interface Conflict {
  path: string;
  /** Where its content from before the commit is kept, if it was a file then. */
  savedCopy?: string;
}

/**
 * Puts back what a journal's commit had changed, and leaves the journal to the caller. It can be
 * cut short and run again any number of times.
 */
export async function rollBack(
  project: Project,
  tree: Tree,
  journal: StoredEntry,
  { changes, conflicts }: Reversal,
): Promise<{ paths: string[]; conflicts: Conflict[] }> {
  const kept: Conflict[] = [];
  for (const [index, change] of conflicts.entries()) {
    kept.push(await keepCopy(project, journal, change, index));
  }
  await removeTemps(tree, journal);
  const writer = new Writer(tree, changes, journal.header.token);
  await writer.stage(journal.content);
  await writer.install();
  await writer.sync();
  return { paths: pathsToShow(changes), conflicts: kept };
}

export async function removeTemps(tree: Tree, { header }: StoredEntry): Promise<void> {
  const temps = findTemps(tree, header.changes, header.token);
  const { fs } = tree.confinement;
  const all = temps.flatMap((path) => [{ path, stats: tree.stat(path) }, ...walkBelow(tree, path)]);
  for (const { path, stats } of all.toReversed()) {
    tree.forget(path);
    tree.at(path, (at) => (stats?.isDirectory() ? fs.rmdirSync(at) : fs.unlinkSync(at)));
  }
  await syncFolders(tree, temps.map(parentOf));
}

async function keepCopy(
  project: Project,
  { header, content }: StoredEntry,
  change: Change,
  index: number,
): Promise<Conflict> {
  if (change.before?.kind !== "file") return { path: change.path };
  const old = await content(change.before, change.path);
  const tag = `${header.token.slice(0, 8)}-${index}`;
  return { path: change.path, savedCopy: await saveCopy(project, tag, change.path, old) };
}

/** Puts a file's content where the user can get at it, and gives that place. */
export async function saveCopy(
  project: Project,
  tag: string,
  original: string,
  content: Content,
): Promise<string> {
  const folder = await provideFolder(project, SAVED);
  const name = `${tag}-${original.replace(/[^\w.-]/g, "_").slice(-80)}`;
  removeIfThere(project, path.join(folder, name));
  await stageFile(Folder.open(project.fs, folder, false), name, content, { mode: OWNER_ONLY_FILE });
  await syncFolder(project, folder);
  return path.join(folder, name);
}
