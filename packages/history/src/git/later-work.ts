// Git keeps one fact in several files. So someone's later work can rest on a file that an undo
// would put back, although they have not changed that file.
import { loadEntry, newestFirst } from "../log/log.ts";
import { whole } from "../store/store.ts";
import type { Change, ContentSource } from "../tree/change.ts";
import type { Project } from "../tree/project.ts";
import { parentOf } from "../tree/relative-path.ts";
import type { Tree } from "../tree/tree.ts";
import { type Refs, refsIn } from "./describe-git.ts";
import { gitRoleOf, isInGit } from "./git-paths.ts";
import { readIfThere } from "./if-there.ts";

/** A commit, a switch or a reset changes one of these, and so does a merge that stops halfway. */
const HEAD_FILES = [
  "HEAD",
  "logs/HEAD",
  "reftable/tables.list",
  "MERGE_HEAD",
  "CHERRY_PICK_HEAD",
  "REVERT_HEAD",
];

/**
 * The index files that the entries `own` changed, and whose HEAD someone else has moved since. Put
 * back, such an index would stage the reverse of their commits.
 */
export function outdatedIndexes(project: Project, own: readonly number[]): Set<string> {
  const outdated = new Set<string>();
  const byOthers = new Set<string>();
  const numbers = new Set(own);
  const oldest = own.reduce((least, number) => Math.min(least, number), Infinity);
  for (const { number, summary, isUndone } of newestFirst(project, oldest - 1)) {
    const isOwn = numbers.has(number);
    if (!isOwn && (isUndone || summary?.undoes)) continue;
    const entry = loadEntry(project, number);
    for (const { path } of typeof entry === "string" ? [] : entry.header.changes) {
      if (!isOwn) byOthers.add(path);
      else if (gitRoleOf(path) !== "index") continue;
      else if (HEAD_FILES.some((name) => byOthers.has(`${parentOf(path)}/${name}`)))
        outdated.add(path);
    }
  }
  return outdated;
}

/**
 * Those of `changes` that made a ref's file, where removing the file is no way back: the ref has
 * been packed since, or it is a branch that someone has checked out since.
 */
export async function refsInUse(
  tree: Tree,
  changes: readonly Change[],
  content: ContentSource,
): Promise<Change[]> {
  const changed = new Map(changes.map(({ path, before }) => [path, before]));
  const refsByFolder = new Map<string, Refs>();
  const inUse: Change[] = [];
  for (const change of changes) {
    const { path, before, after } = change;
    const [, folder, ref] = /^(.*?)\/(refs\/(?:heads|tags)\/.+)$/.exec(path) ?? [];
    if (!folder || !ref || before || after?.kind !== "file" || !isInGit(path)) continue;
    // What goes back as well is no reason to refuse, and may bring the ref back packed.
    const read = async (name: string): Promise<Buffer> => {
      const file = `${folder}/${name}`;
      const restored = changed.get(file);
      if (restored === undefined) return readIfThere(tree.confinement.fs, tree.absolute(file));
      const isPacked = name === "packed-refs" && restored?.kind === "file";
      return isPacked ? whole(content(restored, file)) : Buffer.alloc(0);
    };
    const refs = refsByFolder.get(folder) ?? (await refsIn(read, ["HEAD"]));
    refsByFolder.set(folder, refs);
    // A first commit makes the file of the branch that HEAD names, but then it writes HEAD's log.
    const isCheckedOut =
      refs.get("HEAD") === `ref: ${ref}` && !refs.has(ref) && !changed.has(`${folder}/logs/HEAD`);
    const isPackedSince = refs.has(ref) && !changed.has(`${folder}/packed-refs`);
    if (tree.stat(path) ? isCheckedOut : isPackedSince) inUse.push(change);
  }
  return inUse;
}
