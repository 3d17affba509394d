// Git keeps one fact in several files. So someone's later work can rest on a file that an undo
// would put back, although they have not changed that file.
import { whole } from "../store/store.ts";
import type { Change, ContentSource } from "../tree/change.ts";
import type { Tree } from "../tree/tree.ts";
import { type Refs, refsIn } from "./describe-git.ts";
import { isInGit } from "./git-paths.ts";
import { readIfThere } from "./if-there.ts";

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
