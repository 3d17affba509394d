// One index file holds what everyone has staged, and any `git status` rewrites it. So it is never
// in an undo's way, and goes back path by path.
import type { LoggedChange } from "../log/changes-since.ts";
import type { NetChange } from "../log/net-change.ts";
import { whole } from "../store/store.ts";
import {
  type Change,
  type ContentSource,
  fileState,
  hasSameContent,
  type PathState,
} from "../tree/change.ts";
import { rawName } from "../tree/raw-name.ts";
import { ancestorsOf, nameOf, parentOf, relativeTo } from "../tree/relative-path.ts";
import type { Tree } from "../tree/tree.ts";
import {
  idBytesFor,
  type IndexEntries,
  readIndex,
  stagedBy,
  withoutTimes,
  writeIndex,
} from "./git-index.ts";
import { gitRoleOf, isInGit } from "./git-paths.ts";
import { readIfThere } from "./if-there.ts";
import { Repositories } from "./repository.ts";

/** A commit, a switch or a reset changes one of these, and so does a merge that stops halfway. */
const HEAD_FILES = [
  "HEAD",
  "logs/HEAD",
  "reftable/tables.list",
  "MERGE_HEAD",
  "CHERRY_PICK_HEAD",
  "REVERT_HEAD",
];

const NOTES = {
  outdated: "Git's index is left as it is, since HEAD has moved or a merge has begun.",
  merged: "What was staged since in other files stays staged.",
  replaced:
    "Git's index is split, sparse or damaged, so it went back whole. Redo returns anything that was staged since.",
};

/** A file as one entry of history has it. */
interface Version {
  state: PathState;
  content: ContentSource;
}

/** What others did after an index was first changed by the work that is taken back. */
interface Since {
  hasHeadMoved: boolean;
  /** Each unbroken run of their changes to the index, newest first. */
  runs: { from: Version; to: Version }[];
}

/** Makes the reversal of `net` spare what others have staged, as `logged` tells it. */
export async function sparingStaged(
  tree: Tree,
  net: NetChange,
  logged: readonly LoggedChange[],
): Promise<{ net: NetChange; notes: string[] }> {
  const indexes = sinceEachIndex(logged);
  const files = net.changes.map(({ path }) => path).filter((path) => !isInGit(path));
  const made = new Set(net.changes.filter(({ before }) => !before).map(({ path }) => path));
  const notes = new Set<string>();
  const changes: Change[] = [];
  const written = new Map<string, Buffer>();
  for (const change of net.changes) {
    const { path, before, after } = change;
    const { hasHeadMoved = false, runs = [] } = indexes.get(path) ?? {};
    // Put back, such an index would stage the reverse of their commits.
    if (hasHeadMoved) {
      notes.add(NOTES.outdated);
      continue;
    }
    const model = before ?? after;
    const stays = nameOf(path) === "index" && !made.has(parentOf(path));
    const merged =
      stays &&
      (await withStaging(tree, path, { state: before, content: net.content }, runs, files));
    if (merged === "unreadable") notes.add(NOTES.replaced);
    else if (merged && model?.kind === "file") {
      notes.add(NOTES.merged);
      const state = fileState(merged, model);
      written.set(state.hash, merged);
      changes.push({ path, before: state, after });
      continue;
    }
    changes.push(change);
  }
  const content: ContentSource = (state, path) =>
    written.get(state.hash) ?? net.content(state, path);
  return { net: { ...net, changes, content }, notes: [...notes] };
}

/**
 * The index `old`, with what these runs staged, or `undefined` if that is nothing. What they staged
 * of `undoneFiles` is the very work that goes back, as after a `git add -A` to review it.
 */
async function withStaging(
  tree: Tree,
  path: string,
  old: Version,
  runs: Since["runs"],
  undoneFiles: readonly string[],
): Promise<Buffer | "unreadable" | undefined> {
  if (runs.length === 0) return undefined;
  const commonDir = parentOf(path).replace(/\/worktrees\/[^/]+$/, "");
  const idBytes = idBytesFor(
    await readIfThere(tree.confinement.fs, tree.absolute(`${commonDir}/config`)),
  );
  const read = async ({ state, content }: Version): Promise<IndexEntries | undefined> => {
    if (state === null) return new Map();
    return state.kind === "file"
      ? readIndex(await whole(content(state, path)), idBytes)
      : undefined;
  };

  const staged: IndexEntries = new Map();
  for (const run of runs.toReversed()) {
    const [from, to] = [await read(run.from), await read(run.to)];
    if (!from || !to) return "unreadable";
    for (const name of new Set([...from.keys(), ...to.keys()])) {
      if (stagedBy(from.get(name)) !== stagedBy(to.get(name)))
        staged.set(name, withoutTimes(to.get(name)));
    }
  }
  if (staged.size === 0) return undefined;
  for (const name of namesIn(tree, path, undoneFiles)) staged.delete(name);
  const entries = await read(old);
  if (!entries) return "unreadable";
  if ([...staged].every(([name, each]) => stagedBy(each) === stagedBy(entries.get(name))))
    return undefined;

  // No name can be both a file and a folder.
  const files = new Set([...staged].filter(([, each]) => each.length > 0).map(([name]) => name));
  const folders = new Set([...files].flatMap((name) => [...ancestorsOf(name)]));
  const fits = (name: string): boolean =>
    !folders.has(name) && ![...ancestorsOf(name)].some((above) => files.has(above));
  return writeIndex(new Map([...[...entries].filter(([name]) => fits(name)), ...staged]), idBytes);
}

function sinceEachIndex(logged: readonly LoggedChange[]): Map<string, Since> {
  const indexes = new Map<string, Since>();
  const byOthers = new Set<string>();
  const runsByPath = new Map<string, Since["runs"]>();
  for (const { path, before, after, isOwn, content } of logged) {
    if (!isOwn) byOthers.add(path);
    if (gitRoleOf(path) !== "index") continue;
    const runs = runsByPath.get(path) ?? [];
    if (isOwn) {
      const hasHeadMoved = HEAD_FILES.some((name) => byOthers.has(`${parentOf(path)}/${name}`));
      indexes.set(path, { hasHeadMoved, runs });
      continue;
    }
    const next = runs.at(-1);
    const goesOn = next !== undefined && hasSameContent(next.from.state, after);
    const to = goesOn ? next.to : { state: after, content };
    const run = { from: { state: before, content }, to };
    runsByPath.set(path, [...(goesOn ? runs.slice(0, -1) : runs), run]);
  }
  return indexes;
}

/** Those of `files` that the index at `path` is for, as it spells them. */
function namesIn(tree: Tree, path: string, files: readonly string[]): Set<string> {
  const repositories = new Repositories(tree.confinement.fs);
  const gitDir = tree.absolute(parentOf(path));
  const names = new Set<string>();
  for (const file of files) {
    const repository = repositories.around(tree.absolute(parentOf(file)));
    if (repository?.gitDir !== gitDir) continue;
    const name = relativeTo(repository.workTree, tree.absolute(file));
    names.add(Buffer.from(rawName(name)).toString("latin1"));
  }
  return names;
}
