// Switching branches has to be able to change a protected file that git tracks, such as ".mcp.json".
// So a line that writes git gets no mount on those, and what it makes of them is reviewed instead.
import { randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import type { Review } from "@x/history";
import { pathBelow } from "@x/paths";
import { attempt, entriesOf } from "@x/paths/internal";
import type { ProjectContext } from "../project/project.ts";
import { findRepository } from "../project/repository.ts";
import { indexEntry } from "../project/tracked.ts";
import { inFolder } from "./anchored.ts";
import { EarlierCommits } from "./earlier-commits.ts";
import { isInAny } from "./find-git-folders.ts";

type ProtectedChange = Parameters<Review>[0];

interface ProtectedFiles {
  /** Those that get no mount. */
  unsealed: string[];
  /** Call it when the command has ended, before its changes are read. */
  finish: () => void;
  review: Review;
}

/** What one boundary has learnt, over all of its commands. */
interface Memory {
  /** The repositories that were there before its first command, and so are not the task's own. */
  workTrees: string[];
  /** By work tree. */
  commits: Map<string, EarlierCommits>;
  /** What protected files have held as a command began, which was the user's own or reviewed. */
  states: Set<string>;
}

const memories = new WeakMap<ProjectContext, Memory>();

/** Call it before every sandboxed command. Only the first call's `dotGits` count. */
export function memoryOf(project: ProjectContext, dotGits: string[]): Memory {
  const known = memories.get(project);
  if (known !== undefined) return known;
  const own = findRepository(project.root);
  const inner = dotGits.filter((each) => pathBelow(project.root, each));
  const workTrees = [...(own ? [own.workTree] : []), ...inner.map((each) => path.dirname(each))];
  const memory: Memory = { workTrees, commits: new Map(), states: new Set() };
  memories.set(project, memory);
  return memory;
}

/** For a recorded line that writes git. `guarded` are the protected paths that exist. */
export function unsealTracked(
  project: ProjectContext,
  memory: Memory,
  guarded: string[],
): ProtectedFiles {
  for (const workTree of memory.workTrees) {
    if (!memory.commits.has(workTree))
      memory.commits.set(workTree, new EarlierCommits(project, workTree));
  }
  const unsealed = guarded.filter(
    (each) => !isToolData(path.basename(each)) && indexEntry(project, each),
  );
  const sealed = guarded.filter((each) => !unsealed.includes(each));
  const baseOfEach = (): Map<EarlierCommits, string | undefined> =>
    new Map([...memory.commits.values()].map((commits) => [commits, commits.base()]));
  const startBases = unsealed.length > 0 ? baseOfEach() : undefined;
  let endBases: typeof startBases;

  const review: Review = async (change) => {
    const file = path.resolve(project.root, change.path);
    const { before, after } = change;
    const mark = (after ?? before)?.kind === "folder" ? "/" : "";
    if (isToolData(change.path) || project.classify(change.path + mark) !== "protected") return;
    // It had a mount, so the change is the user's.
    if (isInAny(sealed, file)) return "keep";
    // Through a second name, a later command could write it in spite of its mount.
    if (after?.kind === "file" && hasOtherNames(file)) return;
    memory.states.add(stateKey(file, before));
    if (after !== null && memory.states.has(stateKey(file, after))) return "keep";

    const repository = findRepository(path.dirname(file));
    const commits = repository && memory.commits.get(repository.workTree);
    if (!repository || !commits) return;
    endBases ??= baseOfEach();
    const bases = { start: startBases?.get(commits), end: endBases.get(commits) };
    const name = pathBelow(repository.workTree, file) ?? "";
    return (await isHeld(commits, bases, name, change)) ? "keep" : undefined;
  };
  return { unsealed, review, finish: () => unsealed.forEach(giveOwnInode) };
}

async function isHeld(
  commits: EarlierCommits,
  { start, end: base }: Record<"start" | "end", string | undefined>,
  name: string,
  { before, after, read }: ProtectedChange,
): Promise<boolean> {
  // Nearly every file is missing from some old commit, so it may only go as HEAD moves
  // from one that has it to one that has not.
  if (after === null) {
    if (start === undefined || base === undefined) return false;
    return Boolean(commits.entryAt(start, name)) && commits.entryAt(base, name) === null;
  }
  // An empty folder does nothing, and what is in one is reviewed for itself.
  if (after.kind === "folder") {
    return before?.kind !== "folder";
  }
  if (after.kind === "link") return commits.holds(name, Buffer.from(after.target), true, base);
  if (after.kind !== "file") return false;
  const content = await read();
  if (commits.holds(name, content, false, base)) return true;
  // Git may have changed the line endings as it checked the file out.
  const withLf = Buffer.from(content.toString("latin1").replaceAll("\r\n", "\n"), "latin1");
  return withLf.length < content.length && commits.holds(name, withLf, false, base);
}

function stateKey(file: string, state: ProtectedChange["before"]): string {
  const content = state?.kind === "file" ? state.hash : state?.kind === "link" ? state.target : "";
  return `${file}\0${state?.kind}\0${content}`;
}

/** Protected too, but never tracked. */
function isToolData(file: string): boolean {
  return /(?:^|\/)(?:\.git|\.hg|\.svn|node_modules)(?:\/|$)/.test(file);
}

function hasOtherNames(file: string): boolean {
  const stats = attempt(() => fs.lstatSync(file, { throwIfNoEntry: false }));
  return stats?.isFile() === true && stats.nlink > 1;
}

/** Parts a file, or each one in a folder, from any hard link that the command made to it. */
function giveOwnInode(file: string): void {
  if (attempt(() => fs.lstatSync(file, { throwIfNoEntry: false }))?.isDirectory()) {
    for (const { name } of entriesOf(file)) giveOwnInode(`${file}/${name}`);
  }
  if (!hasOtherNames(file)) return;
  inFolder(path.dirname(file), (anchor) =>
    attempt(() => {
      const [original, copy] = [`${anchor}/${path.basename(file)}`, `${anchor}/.${randomUUID()}`];
      const handle = fs.openSync(original, fs.constants.O_NOFOLLOW | fs.constants.O_NONBLOCK);
      try {
        fs.copyFileSync(`/proc/self/fd/${handle}`, copy, fs.constants.COPYFILE_EXCL);
      } finally {
        fs.closeSync(handle);
      }
      fs.renameSync(copy, original);
    }),
  );
}
