// One index file holds what everyone has staged, and any `git status` rewrites it. So it is never
// in an undo's way, and goes back path by path.
import { loadEntry, newestFirst } from "../log/log.ts";
import type { NetChange } from "../log/net-change.ts";
import { whole } from "../store/store.ts";
import {
  type Change,
  type ContentSource,
  fileState,
  hasSameContent,
  type PathState,
} from "../tree/change.ts";
import type { Project } from "../tree/project.ts";
import { ancestorsOf, nameOf, parentOf } from "../tree/relative-path.ts";
import type { Tree } from "../tree/tree.ts";
import { idBytesIn, type IndexEntries, readIndex, stagedBy, writeIndex } from "./git-index.ts";
import { gitRoleOf } from "./git-paths.ts";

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
  merged: "What was staged since stays staged.",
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

/** Whether an index goes back depends on what others did, so history has to be up to date first. */
export function changesIndex({ changes }: NetChange): boolean {
  return changes.some(({ path }) => gitRoleOf(path) === "index");
}

/** Makes the reversal of `net`, which the entries `own` add up to, spare what others have staged. */
export async function sparingStaged(
  project: Project,
  tree: Tree,
  net: NetChange,
  own: readonly number[],
): Promise<{ net: NetChange; notes: string[] }> {
  if (!changesIndex(net)) return { net, notes: [] };
  const since = othersSince(project, own);
  const made = new Set(net.changes.filter(({ before }) => !before).map(({ path }) => path));
  const notes = new Set<string>();
  const changes: Change[] = [];
  const written = new Map<string, Buffer>();
  for (const change of net.changes) {
    const { path, before, after } = change;
    const { hasHeadMoved = false, runs = [] } = since.get(path) ?? {};
    // Put back, such an index would stage the reverse of their commits.
    if (hasHeadMoved) {
      notes.add(NOTES.outdated);
      continue;
    }
    const model = before ?? after;
    const stays = nameOf(path) === "index" && !made.has(parentOf(path));
    const merged =
      stays && (await withStaging(tree, path, { state: before, content: net.content }, runs));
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

/** The index `old`, with what these runs staged. `undefined` if that is nothing. */
async function withStaging(
  tree: Tree,
  path: string,
  old: Version,
  runs: Since["runs"],
): Promise<Buffer | "unreadable" | undefined> {
  if (runs.length === 0) return undefined;
  const commonDir = parentOf(path).replace(/\/worktrees\/[^/]+$/, "");
  const idBytes = await idBytesIn(tree.confinement.fs, tree.absolute(commonDir));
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
      if (stagedBy(from.get(name)) !== stagedBy(to.get(name))) staged.set(name, to.get(name) ?? []);
    }
  }
  if (staged.size === 0) return undefined;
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

/** For each index file that the entries `own` changed. */
function othersSince(project: Project, own: readonly number[]): Map<string, Since> {
  const since = new Map<string, Since>();
  const byOthers = new Set<string>();
  const runsByPath = new Map<string, Since["runs"]>();
  const numbers = new Set(own);
  const oldest = own.reduce((least, number) => Math.min(least, number), Infinity);
  for (const { number, summary, isUndone } of newestFirst(project, oldest - 1)) {
    const isOwn = numbers.has(number);
    if (!isOwn && (isUndone || summary?.undoes)) continue;
    const entry = loadEntry(project, number);
    if (typeof entry === "string") continue;
    for (const { path, before, after } of entry.header.changes) {
      if (!isOwn) byOthers.add(path);
      if (gitRoleOf(path) !== "index") continue;
      const runs = runsByPath.get(path) ?? [];
      if (isOwn) {
        const hasHeadMoved = HEAD_FILES.some((name) => byOthers.has(`${parentOf(path)}/${name}`));
        since.set(path, { hasHeadMoved, runs });
        continue;
      }
      const { content } = entry;
      const next = runs.at(-1);
      const goesOn = next !== undefined && hasSameContent(next.from.state, after);
      const run = {
        from: { state: before, content },
        to: goesOn ? next.to : { state: after, content },
      };
      runsByPath.set(path, [...(goesOn ? runs.slice(0, -1) : runs), run]);
    }
  }
  return since;
}
