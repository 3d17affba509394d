import type { Stats } from "node:fs";
import { isGone, Pacer } from "@x/fs-confine/internal";
import { SAVED_IN_PROJECT } from "../commit/aside.ts";
import { isOpen, OWNER_ACCESS } from "../commit/writer.ts";
import { idOf, modeBits, OWNER_WRITE, uncopiedState } from "../tree/change.ts";
import { childOf, relativeTo } from "../tree/relative-path.ts";
import type { Tree } from "../tree/tree.ts";
import { isClosed } from "../tree/unreachable.ts";
import type { Baseline, Known } from "./baseline.ts";
import type { Caches } from "./caches.ts";
import { cut, type Find } from "./fit.ts";
import { takeStamp } from "./stamps.ts";

/** Each name is held by its whole path, so the cost of a deep tree grows with the square of this. */
const MAX_PATH_LENGTH = 3000;

/**
 * The first half of a scan. It takes what is gone out of the baseline, updates its folders and
 * caches, and lists what has yet to be copied. It reads no file, and follows no link.
 */
export class Survey {
  readonly finds: Find[] = [];
  /** Where history has only begun or ceased to look, so that no difference there is a change. */
  readonly quiet: Set<string> = new Set();
  /** The folders that were found closed to their owner, and have been opened. */
  readonly reopened: string[] = [];
  readonly #reopens: boolean;
  readonly #tree: Tree;
  readonly #baseline: Baseline;
  readonly #caches: Caches;
  /** Where x-kit's own state is, which may be in the project. */
  readonly #ownState: string[];
  readonly #pacer = new Pacer();

  constructor(
    tree: Tree,
    baseline: Baseline,
    caches: Caches,
    { state, reopens = false }: { state: string; reopens?: boolean | undefined },
  ) {
    this.#reopens = reopens;
    this.#tree = tree;
    this.#baseline = baseline;
    this.#caches = caches;
    this.#ownState = [state, `${state}/..`]
      .map((each) => relativeTo(tree.confinement.root, each))
      .filter(Boolean);
  }

  /** Looks at a name, and at whatever in it is new. */
  async visit(path: string): Promise<void> {
    const find = await this.#examine(path);
    if (find) this.finds.push(find);
  }

  async #examine(path: string): Promise<Find | undefined> {
    if (this.#pacer.isDue) await this.#pacer.rest();
    const baseline = this.#baseline;
    let stats: Stats | undefined;
    try {
      stats = this.#tree.stat(path);
    } catch (error) {
      if (isClosed(error)) return undefined; // What a closed folder holds counts as unchanged.
      throw error;
    }
    if (stats?.isDirectory()) {
      if (this.#ownState.includes(path)) return undefined;
      return this.#examineFolder(path, this.#reopens ? this.#reopen(path, stats) : stats);
    }
    // A pipe or a socket has no content to lose.
    const hasContent = stats?.isFile() || stats?.isSymbolicLink();
    const isCache = hasContent && (await this.#caches.includesFile(path));
    if (isCache) this.quiet.add(path);
    if (!stats || !hasContent || isCache) {
      baseline.remove(path);
      return undefined;
    }
    const find: Find = { path, names: 1, bytes: stats.isFile() ? stats.size : 0 };
    if (find.bytes > baseline.scope.maxFileBytes) cut(find, "bytes", Infinity);
    return find;
  }

  async #examineFolder(path: string, stats: Stats): Promise<Find | undefined> {
    const baseline = this.#baseline;
    const stamp = takeStamp(stats);
    const known = baseline.get(path);
    const state = known?.state;
    const names = this.#list(path);
    if (path === SAVED_IN_PROJECT) {
      this.quiet.add(path);
      baseline.set(path, { state: uncopiedState(stats) }, stamp);
      return undefined;
    }
    const isSameFolder = state && "id" in state && state.id === idOf(stats);
    if (isSameFolder && state.kind === "cache") this.quiet.add(path);
    if (await this.#caches.includes(path, names ?? [])) {
      this.quiet.add(path);
      const cache: Known = { state: { kind: "cache", id: idOf(stats) } };
      baseline.set(path, { ...(isSameFolder && known), ...cache, weight: undefined }, stamp);
      return undefined;
    }

    const [child] = baseline.childrenOf(path);
    const isKnown = state?.kind === "folder" || child !== undefined || path === "";
    if (isKnown) {
      const folder = { kind: "folder", mode: modeBits(stats.mode) } as const;
      baseline.set(path, { state: folder, maker: known?.maker }, stamp);
      for (const name of names ?? []) {
        if (!baseline.get(childOf(path, name))) await this.visit(childOf(path, name));
      }
      return undefined;
    }
    return this.#weigh({ path, names: 1, bytes: 0, folder: { stats, stamp, children: [] } }, names);
  }

  /**
   * A folder that has just been closed would hide what has changed in it. And nothing can be put
   * back in a root that cannot be written.
   */
  #reopen(path: string, stats: Stats): Stats {
    const isUsable = (mode: number): boolean => isOpen(path === "" ? mode : mode | OWNER_WRITE);
    const state = this.#baseline.get(path)?.state;
    const wasLeftOut = state?.kind === "uncopied" && state.id === idOf(stats);
    const wasClosed = wasLeftOut || (state?.kind === "folder" && !isUsable(state.mode));
    if (isUsable(stats.mode) || wasClosed || stats.uid !== process.geteuid?.()) return stats;
    this.#tree.setFolderMode(path, modeBits(stats.mode) | OWNER_ACCESS);
    this.reopened.push(`${path || "."}/`);
    return this.#tree.stat(path) ?? stats;
  }

  /** Walks a new folder. Memory stays bounded, since a part is dropped once it is past the limit. */
  async #weigh(find: Find, names: string[] | undefined): Promise<Find> {
    const { maxFiles } = this.#baseline.scope;
    if (names === undefined || names.length >= maxFiles || find.path.length > MAX_PATH_LENGTH) {
      return {
        ...find,
        folder: undefined,
        leftOut: { names: Math.max(names?.length ?? 0, maxFiles) + 1, bytes: 0 },
      };
    }
    for (const name of names) {
      const child = await this.#examine(childOf(find.path, name));
      if (child === undefined) continue;
      find.folder?.children.push(child);
      find.names += child.names;
      find.bytes += child.bytes;
      if (find.names > maxFiles) cut(find, "names", maxFiles / 2);
      if (find.leftOut) break;
    }
    return find;
  }

  /** Gives `undefined` for a folder that this user cannot both list and enter. */
  #list(path: string): string[] | undefined {
    try {
      return this.#tree.list(path);
    } catch (error) {
      if (isClosed(error)) return undefined;
      if (isGone(error)) return [];
      throw error;
    }
  }
}
