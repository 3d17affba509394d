import { stageFile, syncStaged } from "@x/fs-confine/internal";
import { errnoCode } from "@x/paths";
import { inBatch, inTurn } from "../tree/batch.ts";
import { ancestorsOf, byCodeUnit, childOf, nameOf, parentOf } from "../tree/relative-path.ts";
import {
  type Change,
  type ContentSource,
  isFolder,
  isReplacedAtOnce,
  modeOf,
} from "../tree/change.ts";
import { SET_GROUP_ID } from "../tree/parents.ts";
import { rawName } from "../tree/raw-name.ts";
import { orFail } from "../tree/restate.ts";
import type { Tree } from "../tree/tree.ts";
import { moveAside, moveBack } from "./aside.ts";
import { MANY_FILES, startWriteBack } from "./write-back.ts";

/** A folder must let its owner in while it is being filled, whatever mode it ends with. */
export const OWNER_ACCESS = 0o700;
const OWNER_READ_WRITE = 0o600;

/** Puts a list of changes on disk, in three steps. Commits and rollbacks both go through it. */
export class Writer {
  readonly #tree: Tree;
  /** Parents first. */
  readonly #changes: Change[];
  /** Where each new file, link or folder waits. */
  readonly #staged = new Map<Change, string>();
  /** Those that wait in a new folder, and come into place with it. */
  readonly #carried = new Set<Change>();
  /** The folders that things were moved aside to. */
  readonly #asides: string[] = [];

  constructor(tree: Tree, changes: readonly Change[], token: string) {
    this.#tree = tree;
    this.#changes = changes.toSorted((a, b) => byCodeUnit(a.path, b.path));
    const changing = new Set(changes.map(({ path }) => path));
    const newFolders = new Map<string, string>();
    for (const [index, change] of this.#changes.entries()) {
      const { path, before, after } = change;
      if (after === null || after.kind === "uncopied" || (isFolder(after) && isFolder(before)))
        continue;
      const parent = newFolders.get(parentOf(path));
      // A folder that is about to change may be closed, or gone.
      const home = parent ?? [...ancestorsOf(path)].find((above) => !changing.has(above)) ?? "";
      const temp = childOf(home, parent ? nameOf(path) : `${tempPrefix(token)}${index}.tmp`);
      this.#staged.set(change, temp);
      if (parent) this.#carried.add(change);
      if (isFolder(after)) newFolders.set(path, temp);
    }
  }

  /** Writes and syncs all that is new under temporary names. No path of the project changes. */
  async stage(content: ContentSource): Promise<void> {
    const tree = this.#tree;
    const folders = [...this.#staged].filter(([{ after }]) => isFolder(after));
    await inTurn(folders, ([{ path, after }, temp]) =>
      orFail(path, () => this.#makeFolder(temp, (modeOf(after) ?? 0) | OWNER_ACCESS)),
    );
    // To make files while others are being synced takes twice as long as to make them all first.
    const unsynced: { path: string; temp: string }[] = [];
    await inBatch(this.#staged, ([{ path, after }, temp]) =>
      orFail(path, async () => {
        if (after?.kind === "link") {
          tree.at(temp, (at) => tree.confinement.fs.symlinkSync(rawName(after.target), at));
        } else if (after?.kind === "file") {
          const bytes = await content(after, path);
          const canReopen = (after.mode & OWNER_READ_WRITE) === OWNER_READ_WRITE;
          await tree.inFolder(parentOf(temp), (folder) =>
            stageFile(folder, rawName(nameOf(temp)), bytes, after, { isDurable: !canReopen }),
          );
          if (canReopen) unsynced.push({ path, temp });
        }
      }),
    );
    if (unsynced.length >= MANY_FILES) startWriteBack(tree.confinement.root);
    await inBatch(unsynced, ({ path, temp }) =>
      orFail(path, () =>
        tree.inFolder(parentOf(temp), (folder) => syncStaged(folder, rawName(nameOf(temp)))),
      ),
    );
  }

  /** Removes what goes, and moves what was staged into place. */
  async install(): Promise<void> {
    const each = (changes: Change[], act: (change: Change) => void): Promise<void> =>
      inTurn(changes, (change) => orFail(change.path, () => act(change)));
    const folders = this.#changes.filter(({ after }) => isFolder(after));
    const replaced = this.#changes.filter(
      ({ before, after }) =>
        before && !isReplacedAtOnce(before, after) && !(isFolder(before) && isFolder(after)),
    );
    const closed = this.#changes.filter(({ before }) => isFolder(before) && !isOpen(before.mode));

    await each(closed, ({ path, before }) =>
      this.#tree.setFolderMode(path, (modeOf(before) ?? 0) | OWNER_ACCESS),
    );
    await each(replaced.toReversed(), (change) => this.#remove(change));
    await each(this.#changes, (change) => this.#put(change));
    await each(folders.toReversed(), ({ path, before, after }) => {
      if (isFolder(after) && (isFolder(before) || !isOpen(after.mode)))
        this.#tree.setFolderMode(path, after.mode);
    });
  }

  /** Makes what was installed durable. */
  sync(): Promise<void> {
    const temps = [...this.#staged].filter(([change]) => !this.#carried.has(change));
    const touched = [...this.#changes.map(({ path }) => path), ...temps.map(([, temp]) => temp)];
    const folders = this.#changes.filter(({ after }) => isFolder(after)).map(({ path }) => path);
    return syncFolders(this.#tree, [...touched.map(parentOf), ...folders, ...this.#asides]);
  }

  #remove({ path, before }: Change): void {
    const { fs } = this.#tree.confinement;
    if (before?.kind === "uncopied")
      return void this.#asides.push(...moveAside(this.#tree, path, before));
    if (isFolder(before)) this.#tree.forget(path);
    this.#tree.at(path, (at) => (isFolder(before) ? fs.rmdirSync(at) : fs.unlinkSync(at)));
  }

  #put(change: Change): void {
    const tree = this.#tree;
    const { path, after } = change;
    const temp = this.#staged.get(change);
    if (after?.kind === "uncopied") moveBack(tree, path, after);
    else if (temp !== undefined && !this.#carried.has(change)) tree.rename(temp, path);
  }

  #makeFolder(path: string, mode: number): void {
    const tree = this.#tree;
    tree.inFolder(parentOf(path), (parent) => parent.make(rawName(nameOf(path)), mode));
    // Where a folder waits has no say in whether it is shared.
    if (((tree.stat(path)?.mode ?? 0) ^ mode) & SET_GROUP_ID) this.#tree.setFolderMode(path, mode);
  }
}

/** The temporary files that the commit with this token has left near `changes`. */
export function findTemps(tree: Tree, changes: readonly Change[], token: string): string[] {
  const folders = new Set(["", ...changes.flatMap(({ path }) => [...ancestorsOf(path)])]);
  return [...folders].flatMap((folder) =>
    listIfPermitted(tree, folder)
      .filter((name) => name.startsWith(tempPrefix(token)))
      .map((name) => childOf(folder, name)),
  );
}

export function syncFolders(tree: Tree, folders: string[]): Promise<void> {
  return inBatch(new Set(folders), (path) =>
    orFail(path || ".", async () => {
      if (tree.hasFolder(path)) await tree.inFolder(path, (folder) => folder.sync());
    }),
  );
}

function listIfPermitted(tree: Tree, folder: string): string[] {
  try {
    return tree.list(folder);
  } catch (error) {
    if (errnoCode(error) === "EACCES") return [];
    throw error;
  }
}

function tempPrefix(token: string): string {
  return `.x-kit-${token}-`;
}

export function isOpen(mode: number): boolean {
  return (mode & OWNER_ACCESS) === OWNER_ACCESS;
}
