import type { FileSystem } from "@x/fs-confine/internal";
import { compilePathRules, type PathMatcher } from "@x/paths";
import { isAtOrBelow, parentOf } from "../tree/relative-path.ts";
import type { PathState } from "../tree/change.ts";
import { DEFAULT_SCOPE, type Scope, type Weight } from "./scope.ts";
import { type Stamp, Stamps } from "./stamps.ts";

/** A folder that is left out because its content can be made again. */
interface CacheState {
  kind: "cache";
  id: string;
  /** How its top looked at the last scan. */
  top?: string | undefined;
}

/** What history knows of one name. */
export interface Known {
  state: NonNullable<PathState> | CacheState;
  /** The owner whose command made it, while nobody else has changed it. */
  maker?: string | undefined;
  /** For a file with several names, how many. */
  links?: number | undefined;
  /** For what is too large, how large it was found to be. */
  weight?: Weight | undefined;
  /** For a cache, how its top looked at the last search for hard links, and which had to stay. */
  searched?: { top: string; linked: string[] } | undefined;
}

type Slotted = Known & { slot: number };

/** The tree as history last saw it, by root-relative path. The root is "". */
export class Baseline {
  /** The number of the newest entry whose changes it holds. */
  absorbed = 0;
  /** Whatever is unknown to it was born after this time, or was moved in. */
  scannedAt = 0;
  /** The git folders outside the root that are part of the tree. */
  outerFolders: string[] = [];
  /** The total size of the copied files. */
  bytes = 0;
  /** The caches, what is uncopied, and the files that have several names. */
  readonly unusual: Map<string, Known> = new Map();
  /** For each name that was set or removed since this was cleared, what was known before. */
  readonly changed: Map<string, Known | undefined> = new Map();
  readonly #known = new Map<string, Slotted>();
  readonly #children = new Map<string, Set<string>>();
  readonly #stamps = new Stamps();
  /** The path in each slot, until it is removed. */
  readonly #paths: (string | undefined)[] = [];

  #scope = DEFAULT_SCOPE;
  #isListed: PathMatcher = () => false;

  get scope(): Scope {
    return this.#scope;
  }

  set scope(scope: Scope) {
    this.#isListed = compilePathRules(scope.cachePaths.map((rule) => rule.replace(/\/*$/, "/")));
    this.#scope = scope;
  }

  /** Whether `cachePaths` names this path or a folder above it. */
  isListedAsCache(path: string): boolean {
    return this.#isListed(path);
  }

  get size(): number {
    return this.#known.size;
  }

  /** The git folders that a command can be kept from writing. */
  get gitFolders(): string[] {
    return this.#known.has(".git") ? [".git", ...this.outerFolders] : this.outerFolders;
  }

  /** Slots of removed names are not reused, so at some point a fresh load is lighter. */
  get isBloated(): boolean {
    return this.#paths.length > 2 * this.size + 10_000;
  }

  get(path: string): Known | undefined {
    return this.#known.get(path);
  }

  stampOf(path: string): Stamp {
    return this.#stamps.get(this.#known.get(path)?.slot ?? this.#stamps.length);
  }

  /** The inodes of what `maker` had made, and that is gone from its place in this scan. */
  *inodesGoneOf(maker: string): Generator<number> {
    for (const [path, old] of this.changed) {
      if (old?.maker === maker && !this.#known.has(path))
        yield this.#stamps.get((old as Slotted).slot)[0];
    }
  }

  paths(): Iterable<string> {
    return this.#known.keys();
  }

  childrenOf(path: string): Iterable<string> {
    return this.#children.get(path) ?? [];
  }

  /** Whatever was below a name goes, unless that is still a folder. */
  set(path: string, known: Known, stamp: Stamp): void {
    if (known.state.kind !== "folder") this.#removeBelow(path);
    const old = this.#note(path);
    const slot = old?.slot ?? this.#stamps.add(path);
    const { state, maker, links, weight, searched } = known;
    this.#known.set(path, { state, maker, links, weight, searched, slot });
    this.#stamps.set(slot, stamp);
    if (state.kind === "file") this.bytes += state.size;
    if (state.kind === "cache" || state.kind === "uncopied" || links) this.unusual.set(path, known);
    if (old) return;
    this.#paths[slot] = path;
    if (path === "") return;
    const parent = parentOf(path);
    this.#children.set(parent, (this.#children.get(parent) ?? new Set<string>()).add(path));
  }

  remove(path: string): void {
    this.#removeBelow(path);
    if (!this.#known.has(path)) return;
    this.#paths[(this.#note(path) as Slotted).slot] = undefined;
    this.#known.delete(path);
    const siblings = this.#children.get(parentOf(path));
    if (siblings?.delete(path) && siblings.size === 0) this.#children.delete(parentOf(path));
  }

  /** The known names that may have changed, but for those at or below `skipped`. */
  async touched(fs: FileSystem, root: string, skipped: readonly string[]): Promise<string[]> {
    const paths = this.#paths;
    const isSame = new Uint8Array(new SharedArrayBuffer(paths.length));
    for (let slot = 0; slot < paths.length; slot++) {
      const path = paths[slot];
      if (path === undefined) isSame[slot] = 1;
      else for (const top of skipped) if (isAtOrBelow(path, top)) isSame[slot] = 1;
    }
    await this.#stamps.markUnchanged(fs, root, isSame);
    const touched: string[] = [];
    for (let slot = isSame.indexOf(0); slot !== -1; slot = isSame.indexOf(0, slot + 1)) {
      touched.push(paths[slot] as string);
    }
    return touched;
  }

  close(): void {
    this.#stamps.close();
  }

  /** Remembers what is about to be replaced, and takes it out of the totals. */
  #note(path: string): Slotted | undefined {
    const old = this.#known.get(path);
    if (!this.changed.has(path)) this.changed.set(path, old);
    if (old?.state.kind === "file") this.bytes -= old.state.size;
    this.unusual.delete(path);
    return old;
  }

  #removeBelow(path: string): void {
    for (const child of this.childrenOf(path)) this.remove(child);
  }
}
