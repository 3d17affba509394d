// What a repository's commits held before the task. A command may have forged any object since, so
// only the names of those commits are kept, and each object is checked against its name.
import { askGit } from "../project/ask-git.ts";
import type { ProjectContext } from "../project/project.ts";
import { objectId } from "../project/tracked.ts";

/** The newest are kept. Nobody switches to a commit that is further back. */
const MAX_COMMITS = 20_000;
const MAX_CANDIDATES = 5;

/** An entry of a tree. Git's modes are "40000" for a folder and "120000" for a link. */
interface TreeEntry {
  mode: string;
  id: string;
}

export class EarlierCommits {
  readonly #project: ProjectContext;
  readonly #workTree: string;
  readonly #ids: Set<string>;
  readonly #objects = new Map<string, Buffer>();

  constructor(project: ProjectContext, workTree: string) {
    this.#project = project;
    this.#workTree = workTree;
    this.#ids = new Set(this.#lines(["rev-list", "--all", `--max-count=${MAX_COMMITS}`]));
  }

  /** The one that HEAD is at, or that the task's own commits are on top of. */
  base(): string | undefined {
    const line = this.#lines(["rev-list", "--first-parent", "--max-count=1000", "HEAD"]);
    return line.find((id) => this.#ids.has(id));
  }

  /** What a commit has at a path: `null` for nothing, and `undefined` if that cannot be proved. */
  entryAt(commit: string, file: string): TreeEntry | null | undefined {
    const top = /^tree (\w+)/.exec(this.#read("commit", commit)?.toString("latin1") ?? "")?.[1];
    let entry: TreeEntry | null | undefined = top === undefined ? top : { mode: "40000", id: top };
    for (const name of file.split("/")) {
      if (!entry) break;
      if (entry.mode !== "40000") return null;
      const tree = this.#read("tree", entry.id);
      entry = tree && entryIn(tree, name, entry.id.length / 2);
    }
    return entry;
  }

  /** Whether any of them has these bytes at a path, in a file or as a link's target. */
  holds(file: string, content: Buffer, isLink: boolean, likeliest: string | undefined): boolean {
    const [first] = this.#ids;
    if (first === undefined || file.includes("\n")) return false;
    const id = objectId("blob", content, first.length);
    const isIn = (commit: string): boolean => {
      const entry = this.entryAt(commit, file);
      return entry?.id === id && (entry.mode === "120000") === isLink;
    };
    if (likeliest !== undefined && isIn(likeliest)) return true;
    const commits = [...this.#ids];
    const input = commits.map((commit) => `${commit}:${file}\n`).join("");
    const found = this.#lines(["cat-file", "--batch-check=%(objectname)"], input);
    return commits
      .filter((_, at) => found[at] === id)
      .slice(0, MAX_CANDIDATES)
      .some(isIn);
  }

  #read(type: string, id: string): Buffer | undefined {
    const known = this.#objects.get(id);
    if (known !== undefined) return known;
    const bytes = Buffer.from(this.#ask(["cat-file", type, id]), "latin1");
    if (objectId(type, bytes, id.length) !== id) return undefined;
    this.#objects.set(id, bytes);
    return bytes;
  }

  #lines(args: string[], input?: string): string[] {
    return this.#ask(args, input).split("\n").filter(Boolean);
  }

  #ask(args: string[], input = ""): string {
    const options = { input, encoding: "latin1" } as const;
    return askGit(this.#project, this.#workTree, ["--no-replace-objects", ...args], options).output;
  }
}

/** Each entry of a tree is a mode, a blank, a name, a NUL and the bytes of an id. */
function entryIn(tree: Buffer, name: string, idBytes: number): TreeEntry | null {
  const wanted = Buffer.from(name);
  for (let at = 0; at < tree.length;) {
    const [blank, end] = [tree.indexOf(" ", at), tree.indexOf(0, at)];
    if (end < 0) break;
    if (tree.subarray(blank + 1, end).equals(wanted)) {
      const id = tree.toString("hex", end + 1, end + 1 + idBytes);
      return { mode: tree.toString("latin1", at, blank), id };
    }
    at = end + 1 + idBytes;
  }
  return null;
}
