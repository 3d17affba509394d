// Two kinds of file that may turn up anywhere in a git folder: links, through which the user's git
// would write to other files, and the locks of a git that was killed.
import fs from "node:fs";
import path from "node:path";
import { attempt, entriesOf, processIds } from "@x/paths/internal";
import { findRepository } from "../project/repository.ts";
import { inFolder, restoreAccess } from "./anchored.ts";
import { isInAny } from "./find-git-folders.ts";

/** Each by its path, with what tells it from a later file of the same name. */
export interface Leftovers {
  links: Map<string, string>;
  locks: Map<string, string>;
}

const LOCK = /\.lock$|^(?:gc\.pid|packed-refs\.new)$/;
/** Git writes no file in these under a name that a command could foresee. */
const CONTENT_STORE = /\/objects\/[\da-f]{2}$/;
/** Editors keep such processes running, and they take no lock. */
const TAKES_NO_LOCK =
  /\0(?:cat-file|check-attr|check-ignore|fsmonitor--daemon|credential-cache--daemon|log|diff|show|blame)\0/;
/** A library such as libgit2 is no process that can be found, but is done with a lock this soon. */
const LOCK_PATIENCE_MS = 200;

/** It also makes each folder readable again, so that nothing stays hidden in one. */
export function findLeftovers(gitFolders: string[]): Leftovers {
  const found: Leftovers = { links: new Map(), locks: new Map() };
  const pending = [...gitFolders];
  for (const folder of pending) {
    restoreAccess(folder);
    for (const entry of entriesOf(folder)) {
      const file = `${folder}/${entry.name}`;
      if (entry.isSymbolicLink()) found.links.set(file, leftoverId(file));
      else if (LOCK.test(entry.name)) found.locks.set(file, leftoverId(file));
      else if (entry.isDirectory() && !isContentStore(file)) pending.push(file);
    }
  }
  return found;
}

/** "refs/heads/objects/ab" only looks like one. */
function isContentStore(folder: string): boolean {
  return CONTENT_STORE.test(folder) && !/\/\.git\/(?:.*\/)?(?:logs|refs)\//.test(folder);
}

/** Removes the links that are new, and gives their paths. */
export function removeNewLinks(now: Leftovers, before: Leftovers): string[] {
  return newIn(now.links, before.links).filter(remove);
}

/** Removes the locks that are new, unless some git that may hold them is still running. */
export function removeStaleLocks(now: Leftovers, before?: Leftovers): string[] {
  const locks = newIn(now.locks, before?.locks);
  if (locks.length === 0) return [];
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, LOCK_PATIENCE_MS);
  const busy = foldersInUse();
  return locks
    .filter((lock) => leftoverId(lock) === now.locks.get(lock))
    .filter((lock) => !isInAny(busy, lock))
    .filter(remove);
}

/** The git folders that a running git works in. It moves to the top of its work tree as it starts. */
function foldersInUse(): string[] {
  return processIds().flatMap((pid) => {
    const words = attempt(() => fs.readFileSync(`/proc/${pid}/cmdline`, "utf8")) ?? "";
    if (!/^(?:[^\0]*\/)?git(?:-[\w-]+)?\0/.test(words) || TAKES_NO_LOCK.test(words)) return [];
    const cwd = attempt(() => fs.readlinkSync(`/proc/${pid}/cwd`));
    return (cwd && findRepository(cwd)?.commonDir) || [];
  });
}

function newIn(now: Map<string, string>, before?: Map<string, string>): string[] {
  return [...now].flatMap(([file, id]) => (before?.get(file) === id ? [] : [file]));
}

function remove(file: string): boolean {
  const unlink = (anchor: string): boolean | undefined =>
    attempt(() => fs.unlinkSync(`${anchor}/${path.basename(file)}`) ?? true);
  return inFolder(path.dirname(file), unlink) ?? false;
}

function leftoverId(file: string): string {
  const stats = attempt(() => fs.lstatSync(file, { bigint: true }));
  return `${stats?.ino} ${stats?.birthtimeNs} ${attempt(() => fs.readlinkSync(file))}`;
}
