import path from "node:path";
import type { FileSystem } from "@x/fs-confine/internal";
import { nearestRepository, type Repository } from "@x/paths/internal";
import { stampOf } from "../tree/change.ts";
import { parentOf, relativeTo } from "../tree/relative-path.ts";
import { idBytesFor, indexedPaths } from "./git-index.ts";
import { gitFilesOf, readIfThere, statIfThere } from "./if-there.ts";

/** Reading an index takes longer than a whole scan of a small tree, so the latest few are kept. */
const indexes = new Map<string, { stamp: string; paths: Set<string> }>();
const MAX_INDEXES = 8;

/** Git's view of the tree for the length of one operation. Git is never run: only names are read. */
export class Repositories {
  readonly #fs: FileSystem;
  readonly #around = new Map<string, Repository | undefined>();
  readonly #tracked = new Map<string, Set<string>>();

  constructor(fs: FileSystem) {
    this.#fs = fs;
  }

  /** The nearest repository at or above an absolute folder. */
  around(folder: string): Repository | undefined {
    if (!this.#around.has(folder))
      this.#around.set(folder, nearestRepository(folder, gitFilesOf(this.#fs)));
    return this.#around.get(folder);
  }

  /** Whether git tracks the file at an absolute path, or any file below the folder there. */
  async tracks(absolute: string): Promise<boolean> {
    const repository = this.around(path.dirname(absolute));
    if (repository === undefined) return false;
    const paths = this.#tracked.get(repository.gitDir) ?? (await this.#indexOf(repository));
    this.#tracked.set(repository.gitDir, paths);
    return paths.has(relativeTo(repository.workTree, absolute));
  }

  async #indexOf({ gitDir, commonDir }: Repository): Promise<Set<string>> {
    const fs = this.#fs;
    const stamp = stampOf(statIfThere(fs, path.join(gitDir, "index")));
    const known = indexes.get(gitDir);
    if (known?.stamp === stamp) return known.paths;
    const paths = new Set<string>();
    if (stamp === "") return paths;
    const idBytes = idBytesFor(await readIfThere(fs, path.join(commonDir, "config")));
    // A split index keeps most of its entries in a second file.
    const names = fs.readdirSync(gitDir).filter((name) => /^(?:index$|sharedindex\.)/.test(name));
    for (const name of names) {
      for (const file of indexedPaths(await readIfThere(fs, path.join(gitDir, name)), idBytes)) {
        for (let at = file; at !== "" && !paths.has(at); at = parentOf(at)) paths.add(at);
      }
    }
    indexes.set(gitDir, { stamp, paths });
    for (const oldest of [...indexes.keys()].slice(0, -MAX_INDEXES)) indexes.delete(oldest);
    return paths;
  }
}
