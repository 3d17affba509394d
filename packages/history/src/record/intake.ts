import type { Stats } from "node:fs";
import { isGone, type OpenFile, Pacer } from "@x/fs-confine/internal";
import { errnoCode } from "@x/paths";
import { clockTickMs } from "@x/paths/internal";
import type { Copied, Copier } from "../store/copier.ts";
import { SMALL_BYTES } from "../store/store.ts";
import { idOf, isSameState, modeBits, uncopiedState } from "../tree/change.ts";
import { hashFile } from "../tree/hash.ts";
import type { Tree } from "../tree/tree.ts";
import { isClosed } from "../tree/unreachable.ts";
import type { Baseline, Known } from "./baseline.ts";
import type { Find } from "./fit.ts";
import { type Stamp, takeStamp } from "./stamps.ts";

export interface IntakeContext {
  tree: Tree;
  baseline: Baseline;
  copier: Copier;
  /** The owner whose command is known to have made the changes, if any. */
  maker: string | undefined;
  onCopied: (bytes: number) => void;
}

/** The second half of a scan. It copies what a survey found, and enters that in the baseline. */
export class Intake {
  /** What has no copy and has changed in place. */
  readonly altered: string[] = [];
  /** What had no copy and now has one, without having changed. */
  readonly adopted: string[] = [];
  readonly #context: IntakeContext;
  /** The makers of uncopied things that are gone from their place, by id. */
  readonly #makers = new Map<string, string | undefined>();
  /** What the present maker had made and may now have renamed. */
  readonly #ownInodes: Set<number>;
  readonly #pacer = new Pacer();

  constructor(context: IntakeContext) {
    this.#context = context;
    this.#ownInodes = new Set(context.maker ? context.baseline.inodesGoneOf(context.maker) : []);
    for (const known of context.baseline.changed.values()) {
      if (known?.state.kind === "file") context.copier.reuse(known.state);
      if (known?.state.kind === "uncopied") this.#makers.set(known.state.id, known.maker);
    }
  }

  async take(find: Find): Promise<void> {
    if (this.#pacer.isDue) await this.#pacer.rest();
    const { tree, baseline } = this.#context;
    const { path, folder } = find;
    if (folder) {
      this.#enter(
        path,
        { state: { kind: "folder", mode: modeBits(folder.stats.mode) } },
        folder.stats,
        folder.stamp,
      );
      for (const child of folder.children) await this.take(child);
      return;
    }
    try {
      if (find.bytes > 0 || !this.#takeUnlessFile(find))
        await tree.withFile(path, (file) => this.#takeFile(find, file));
    } catch (error) {
      // It was a plain file a moment ago. If it is there at all, there is no copy of it.
      const isOther = ["EISDIR", "EINVAL", "ENXIO", "SPECIAL_FILE"].includes(
        errnoCode(error) ?? "",
      );
      if (!isGone(error) && !isClosed(error) && !isOther) throw error;
      const stats = tree.stat(path);
      if (stats === undefined) baseline.remove(path);
      else this.#enter(path, { state: uncopiedState(stats) }, stats, takeStamp(stats));
    }
  }

  #takeUnlessFile({ path, leftOut }: Find): boolean {
    const { tree } = this.#context;
    const stats = tree.stat(path);
    if (stats === undefined || stats.isFile()) return false;
    const stamp = takeStamp(stats);
    const known: Known = stats.isSymbolicLink()
      ? { state: { kind: "link", target: tree.readLink(path) } }
      : { state: uncopiedState(stats), weight: leftOut };
    this.#enter(path, known, stats, stamp);
    return true;
  }

  async #takeFile({ path, leftOut }: Find, file: OpenFile): Promise<void> {
    const { baseline, copier, onCopied } = this.#context;
    const { stats } = file;
    const stamp = takeStamp(stats);
    const old = baseline.get(path)?.state;
    let copied: Copied | undefined;
    if (old?.kind === "file" && old.copy) {
      copier.reuse(old);
      // Most files that were touched are as they were. Finding that out needs no room.
      const isWorthHashing = old.size === stats.size && (leftOut || old.size > SMALL_BYTES);
      if (isWorthHashing && (await hashFile(file)).hash === old.hash) copied = old;
    }
    if (!leftOut) {
      copied ??= await copier.addFile(file);
      onCopied(stats.size);
    }
    if (copied === undefined)
      return this.#enter(path, { state: uncopiedState(stats), weight: leftOut }, stats, stamp);
    const { hash, size, copy } = copied;
    const state = {
      kind: "file",
      hash,
      size,
      mode: modeBits(stats.mode),
      uid: stats.uid,
      gid: stats.gid,
      copy,
    } as const;
    this.#enter(path, { state, links: stats.nlink > 1 ? stats.nlink : undefined }, stats, stamp);
  }

  #enter(path: string, known: Known, stats: Stats, stamp: Stamp): void {
    const { baseline, maker } = this.#context;
    const old = baseline.get(path);
    if (old === undefined) {
      const { birthtimeMs } = stats;
      // What was moved here is not the mover's own. Some file systems keep no time of birth.
      const isNewborn =
        birthtimeMs === 0 || birthtimeMs >= baseline.scannedAt - clockTickMs(birthtimeMs);
      const moved = this.#makers.size > 0 && this.#makers.has(idOf(stats));
      const isOwn = isNewborn || this.#ownInodes.has(stats.ino);
      known.maker = moved ? this.#makers.get(idOf(stats)) : isOwn ? maker : undefined;
    } else if (old.state.kind === "uncopied" && old.state.id === idOf(stats)) {
      const [, size, mtimeMs] = baseline.stampOf(path);
      // Something that has just been moved back has no stamp to compare with.
      const isSame = mtimeMs === 0 || (size === stats.size && mtimeMs === stats.mtimeMs);
      if (!isSame) this.altered.push(old.state.isFolder ? `${path}/` : path);
      if (known.state.kind !== "uncopied" && (isSame || old.state.isFolder))
        this.adopted.push(path);
      if (isSame || old.maker === maker) known.maker = old.maker;
    } else {
      const isSame =
        old.state.kind !== "cache" &&
        known.state.kind !== "cache" &&
        isSameState(old.state, known.state);
      if (isSame || old.maker === maker) known.maker = old.maker;
    }
    baseline.set(path, known, stamp);
  }
}
