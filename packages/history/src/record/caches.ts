import { isInGit } from "../git/git-paths.ts";
import { Repositories } from "../git/repository.ts";
import { nameOf } from "../tree/relative-path.ts";
import type { Tree } from "../tree/tree.ts";
import type { Baseline } from "./baseline.ts";

/** Folders that a tool fills, and fills again when they are gone. */
const TOOL_FOLDERS = new Set([
  "node_modules",
  "__pycache__",
  ".angular",
  ".dart_tool",
  ".docusaurus",
  ".next",
  ".nox",
  ".nuxt",
  ".parcel-cache",
  ".pnpm-store",
  ".svelte-kit",
  ".tox",
  ".turbo",
  ".zig-cache",
]);

/** Says which folders are left out because their content can be made again. Good for one scan. */
export class Caches {
  readonly #tree: Tree;
  readonly #baseline: Baseline;
  readonly #repositories: Repositories;

  constructor(tree: Tree, baseline: Baseline) {
    this.#tree = tree;
    this.#baseline = baseline;
    this.#repositories = new Repositories(tree.confinement.fs);
  }

  /** @param names what the folder holds. */
  async includes(path: string, names: readonly string[]): Promise<boolean> {
    if (path === "" || isInGit(path)) return false;
    // The user's own word holds whatever was copied. A marker is something that a command can make.
    const isCandidate =
      this.#baseline.isListedAsCache(path) ||
      ((TOOL_FOLDERS.has(nameOf(path)) ||
        (hasMarker(nameOf(path), names) && this.#isOrdinary(path))) &&
        !this.#holdsCopies(path));
    return isCandidate && !(await this.isTracked(path));
  }

  /** A file is a cache only on the user's word. */
  async includesFile(path: string): Promise<boolean> {
    return this.#baseline.isListedAsCache(path) && !isInGit(path) && !(await this.isTracked(path));
  }

  isTracked(path: string): Promise<boolean> {
    return this.#repositories.tracks(this.#tree.absolute(path));
  }

  /** A marker must not hide a folder of settings from the look for protected files. */
  #isOrdinary(path: string): boolean {
    return this.#tree.confinement.classOf(this.#tree.absolute(path)) !== "protected";
  }

  #holdsCopies(path: string): boolean {
    const kind = this.#baseline.get(path)?.state.kind;
    if (kind === "file" || kind === "link") return true;
    for (const child of this.#baseline.childrenOf(path)) if (this.#holdsCopies(child)) return true;
    return false;
  }
}

/** What a virtualenv has at its top, besides dotfiles. */
const VIRTUALENV_PART =
  /^(?:\..*|bin|scripts|lib(?:64)?|include|share|etc|man|pyvenv\.cfg|CACHEDIR\.TAG)$/i;

/** `cmake .` and `python -m venv .` put their marker beside the user's own work. */
function hasMarker(folder: string, names: readonly string[]): boolean {
  if (names.includes("pyvenv.cfg"))
    return (
      /^\.?(?:v|virtual)env(?![a-z])/i.test(folder) ||
      names.every((name) => VIRTUALENV_PART.test(name))
    );
  if (names.includes("CMakeCache.txt")) return !names.includes("CMakeLists.txt");
  return names.includes("CACHEDIR.TAG");
}
