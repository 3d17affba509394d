// A ref is only the name of a commit. If git has pruned that since, to put the ref back would break
// every command that lists refs.
import { whole } from "../store/store.ts";
import type { Change, ContentSource } from "../tree/change.ts";
import { childOf, parentOf } from "../tree/relative-path.ts";
import type { Tree } from "../tree/tree.ts";
import { gitRoleOf } from "./git-paths.ts";
import { readIfThere } from "./if-there.ts";

/** A file that names commits, and the git folder that has the objects. */
const NAMES_COMMITS =
  /^(.*?)(?:\/worktrees\/[^/]+)?\/(?:HEAD|packed-refs|logs\/refs\/stash|refs\/.+)$/;
/** A line of a log has the old name first. */
const COMMIT = /^(?:[\da-f]{40,64} )?([\da-f]{40,64})\b/gm;
/** Each takes a pass over the indexes of the packs. */
const MAX_COMMITS = 100;

/** The commits that an undo's `changes` would name anew, and that neither git nor they have. */
export async function prunedObjects(
  tree: Tree,
  changes: readonly Change[],
  content: ContentSource,
): Promise<string[]> {
  const planned = new Map(changes.map(({ path, after }) => [path, after]));
  const readNow = (path: string): Promise<Buffer> =>
    readIfThere(tree.confinement.fs, tree.absolute(path));
  const readAfter = (path: string): Promise<Buffer> => {
    const state = planned.get(path);
    return state?.kind === "file" ? whole(content(state, path)) : readNow(path);
  };
  const willHave = (path: string): boolean => Boolean(planned.get(path) ?? tree.stat(path));

  const byStore = new Map<string, Set<string>>();
  for (const { path, after } of changes) {
    const gitFolder = NAMES_COMMITS.exec(path)?.[1];
    if (gitFolder === undefined || after?.kind !== "file" || gitRoleOf(path) !== "other") continue;
    const store = `${gitFolder}/objects`;
    // What is not there, as above a folder of logs, comes back whole. What is borrowed is not seen.
    if (!tree.hasFolder(store) || willHave(`${store}/info/alternates`)) continue;
    const named = new Set(commitsIn(await readNow(path)));
    const sought = byStore.get(store) ?? new Set<string>();
    for (const id of commitsIn(await readAfter(path))) {
      const isLoose = named.has(id) || willHave(`${store}/${id.slice(0, 2)}/${id.slice(2)}`);
      if (!isLoose && sought.size < MAX_COMMITS) byStore.set(store, sought.add(id));
    }
  }

  for (const [store, sought] of byStore) {
    const packs = `${store}/pack`;
    const returning = [...planned.keys()].filter((path) => parentOf(path) === packs);
    for (const index of [...tree.list(packs).map((name) => childOf(packs, name)), ...returning]) {
      if (!index.endsWith(".idx") || !willHave(index.replace(/idx$/, "pack"))) continue;
      // An index holds the names as bytes, and 20 of those match nothing by chance.
      const names = await readAfter(index);
      for (const id of sought) if (names.includes(Buffer.from(id, "hex"))) sought.delete(id);
    }
  }
  return [...byStore.values()].flatMap((sought) => [...sought]);
}

function commitsIn(file: Buffer): string[] {
  return Array.from(file.toString().matchAll(COMMIT), ([, id = ""]) => id);
}
