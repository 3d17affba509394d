// A ref is only the name of a commit, and an index holds only the names of contents. If git has
// pruned such an object since, to put the name back would break the commands that follow it.
import { whole } from "../store/store.ts";
import type { Change, ContentSource } from "../tree/change.ts";
import { childOf, parentOf } from "../tree/relative-path.ts";
import type { Tree } from "../tree/tree.ts";
import { refsIn } from "./describe-git.ts";
import { contentIds, idBytesFor } from "./git-index.ts";
import { gitRoleOf } from "./git-paths.ts";
import { readIfThere } from "./if-there.ts";

/** A file that names objects, and the git folder that has those. */
const NAMES_OBJECTS =
  /^(.*?)(?:\/worktrees\/[^/]+)?\/(?:HEAD|index|packed-refs|reftable\/tables\.list|logs\/refs\/stash|refs\/.+)$/;
/** A line of a log has the old name first. */
const COMMIT = /^(?:[\da-f]{40,64} )?([\da-f]{40,64})\b/gm;

type Read = (path: string) => Promise<Buffer>;

/** The objects that an undo's `changes` would name anew and that git lacks, and the file that names each. */
export async function prunedObjects(
  tree: Tree,
  changes: readonly Change[],
  content: ContentSource,
): Promise<{ id: string; path: string }[]> {
  const planned = new Map(changes.map(({ path, after }) => [path, after]));
  const readNow: Read = (path) => readIfThere(tree.confinement.fs, tree.absolute(path));
  const readAfter: Read = (path) => {
    const state = planned.get(path);
    return state?.kind === "file" ? whole(content(state, path)) : readNow(path);
  };
  const willHave = (path: string): boolean => Boolean(planned.get(path) ?? tree.stat(path));

  const packsIn = (store: string): string[] => [
    ...tree.list(`${store}/pack`).map((name) => childOf(`${store}/pack`, name)),
    ...[...planned.keys()].filter((path) => parentOf(path) === `${store}/pack`),
  ];

  const byStore = new Map<string, Set<{ id: string; path: string }>>();
  for (const { path, after } of changes) {
    const gitFolder = NAMES_OBJECTS.exec(path)?.[1];
    const role = gitRoleOf(path);
    if (!gitFolder || after?.kind !== "file" || (role !== "other" && role !== "index")) continue;
    const store = `${gitFolder}/objects`;
    // What is not there, as above a folder of logs, comes back whole. What is borrowed is not seen.
    if (!tree.hasFolder(store) || willHave(`${store}/info/alternates`)) continue;
    // A partial clone fetches contents as it needs them.
    if (role === "index" && packsIn(store).some((name) => name.endsWith(".promisor"))) continue;
    const named = new Set(await idsIn(gitFolder, path, readNow));
    const sought = byStore.get(store) ?? new Set();
    for (const id of await idsIn(gitFolder, path, readAfter)) {
      const isLoose = named.has(id) || willHave(`${store}/${id.slice(0, 2)}/${id.slice(2)}`);
      if (!isLoose) byStore.set(store, sought.add({ id, path }));
    }
  }

  for (const [store, sought] of byStore) {
    for (const index of packsIn(store)) {
      if (sought.size === 0) break;
      if (!index.endsWith(".idx") || !willHave(index.replace(/idx$/, "pack"))) continue;
      const table = await readAfter(index);
      for (const each of sought)
        if (isInPack(table, Buffer.from(each.id, "hex"))) sought.delete(each);
    }
  }
  return [...byStore.values()].flatMap((sought) => [...sought]);
}

async function idsIn(gitFolder: string, path: string, read: Read): Promise<string[]> {
  if (gitRoleOf(path) === "index")
    return contentIds(await read(path), idBytesFor(await read(`${gitFolder}/config`)));
  if (!path.endsWith("/reftable/tables.list")) return commitsIn((await read(path)).toString());
  const refs = await refsIn((name) => read(`${parentOf(parentOf(path))}/${name}`), []);
  // Git itself lets ORIG_HEAD and its kin go stale.
  return [...refs].flatMap(([ref, id = ""]) =>
    /^(?:HEAD$|refs\/)/.test(ref) ? commitsIn(id) : [],
  );
}

function commitsIn(text: string): string[] {
  return Array.from(text.matchAll(COMMIT), ([, id = ""]) => id);
}

/** After 8 bytes, a pack's index counts the ids up to each first byte, and then lists them in order. */
function isInPack(table: Buffer, id: Buffer): boolean {
  const idsAt = 8 + 256 * 4;
  if (table.length < idsAt) return false;
  const endOf = (byte: number): number =>
    idsAt + (byte < 0 ? 0 : table.readUInt32BE(8 + byte * 4)) * id.length;
  const first = id.readUInt8(0);
  return table.subarray(endOf(first - 1), endOf(first)).includes(id);
}
