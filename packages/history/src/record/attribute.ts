// Whose work a scan's findings are. A recording with a live host is known to be running, so they
// are its own. A reported call may have been refused or cut off long ago, so it gets nothing until
// its end is reported: till then an entry only `awaits` it.
import { isInGit } from "../git/git-paths.ts";
import type { EntryFields } from "../log/entry-file.ts";
import type { EntryBody } from "../log/entry-schema.ts";
import { addEntry, loadEntry, newestFirst, relabelEntry } from "../log/log.ts";
import type { Project } from "../tree/project.ts";
import { isAtOrBelow } from "../tree/relative-path.ts";
import type { Tree } from "../tree/tree.ts";
import { changedWhen, isOlder } from "./change-time.ts";
import { fieldsOf, type OpenRecording } from "./open-recordings.ts";
import type { ReportedCall } from "./reported-calls.ts";

/** The end of a reported call. */
export interface CallEnd {
  call: ReportedCall;
  /** When it was, if it is learnt of late. */
  at?: number | undefined;
  /** Before this time the call was not yet running, as when it waited for approval. */
  from?: number | undefined;
}

export interface Suspects {
  /** The recordings that have a host, likeliest first. */
  hosted: readonly OpenRecording[];
  reported: readonly ReportedCall[];
  ending?: CallEnd | undefined;
}

type Heading = Omit<EntryFields, "changes">;

const BETWEEN: Heading = { kind: "between", label: "between calls" };

/** Adds one entry for each maker of these changes, nobody's first. Hold the lock. */
export async function attribute(
  project: Project,
  tree: Tree,
  suspects: Suspects,
  {
    changes,
    notRestorable = [],
    changedCaches = [],
    precedes,
  }: Pick<EntryFields, keyof EntryBody | "precedes">,
): Promise<void> {
  const entries = new Map<string, EntryFields & EntryBody>();
  const entryFor = (path: string): EntryBody => {
    const heading = headingFor(tree, suspects, path.replace(/\/$/, ""));
    const key = `${heading.call?.token} ${heading.awaits?.join()}`;
    const entry = entries.get(key) ?? {
      ...heading,
      changes: [],
      notRestorable: [],
      changedCaches: [],
      precedes,
    };
    entries.set(key, entry);
    return entry;
  };
  for (const change of changes) entryFor(change.path).changes.push(change);
  for (const path of notRestorable) entryFor(path).notRestorable.push(path);
  for (const path of changedCaches) entryFor(path).changedCaches.push(path);
  const rank = ({ call }: Heading): number =>
    call ? suspects.hosted.findIndex(({ token }) => token === call.token) : suspects.hosted.length;
  const inOrder = [...entries.values()].sort((a, b) => rank(b) - rank(a));
  for (const entry of inOrder) {
    const isLoss = entry.notRestorable.length > 0 && (entry.call ?? entry.awaits);
    if (entry.changes.length > 0 || isLoss) await addEntry(project, entry);
    // A call that has changed only caches is part of its task, but is no step for undo to take.
    else if (entry.call) await addEntry(project, { ...entry, kind: "between", awaits: undefined });
  }
}

/** Gives a call that has ended the entries that were waiting for it. Hold the lock. */
export async function confirm(
  project: Project,
  { call, at = Infinity, from = 0 }: CallEnd,
  reported: readonly ReportedCall[],
): Promise<void> {
  for (const { number, summary, isUndone } of newestFirst(project, call.since)) {
    const { awaits, time = "" } = summary ?? {};
    if (!awaits?.includes(call.token) || Date.parse(time) > at || Date.parse(time) < from) continue;
    const entry = loadEntry(project, number);
    const rivals = reported.filter(({ token }) => token !== call.token && awaits.includes(token));
    if (typeof entry === "string") continue;
    if (!isDisputed(entry.header, call)) await relabelEntry(project, entry, madeBy(call, rivals));
    else if (!isUndone) await relabelEntry(project, entry, disputed(entry.header, call, rivals));
  }
}

/** Whether another owner has the entry, by a call that is as likely as this one. */
function isDisputed({ owner, kind }: Heading, call: ReportedCall): boolean {
  return owner !== undefined && !call.paths && (kind === "command" || call.isJob);
}

/** Both calls are now known to have run. As nobody's, the entry goes back with neither's task. */
function disputed({ owner, label }: Heading, call: ReportedCall, rivals: ReportedCall[]): Heading {
  return {
    kind: "between",
    label: `by ${owner}, ${label}`,
    owner: undefined,
    call: undefined,
    awaits: tokensOf([call, ...rivals.filter((rival) => rival.paths)]),
  };
}

function headingFor(tree: Tree, suspects: Suspects, path: string): Heading {
  const { reported, ending } = suspects;
  const hosted = suspects.hosted.find(
    ({ closedGit }) => !closedGit.some((folder) => isAtOrBelow(path, folder)),
  );
  // What a sandboxed command may not leave has to stay in its entry, to be set aside.
  const isGuarded =
    hosted && reported.length > 0 && hosted.setsAside !== "none" && isProtected(tree, path);
  let able = reported.filter((call) => (call.paths ? names(call, path) : !isGuarded));
  if (ending && able.includes(ending.call)) {
    const others = able.filter((call) => call !== ending.call);
    const when = ending.at === undefined ? "before" : changedWhen(tree, path, ending.at);
    const { call, from = 0 } = ending;
    if (from > call.startedAt && isOlder(tree, path, from)) {
      if (others.length === 0 && !hosted) return whileWaiting(call);
      able = others;
    } else if (when === "before") return madeBy(call, others);
    if (when === "after") able = others;
  }
  if (hosted) {
    const likelier = able.filter(
      (call) => call.paths !== undefined || (hosted.isJob && !call.isJob),
    );
    return { ...fieldsOf(hosted), awaits: tokensOf(likelier) };
  }
  const [newest] = able;
  if (newest === undefined) return BETWEEN;
  const label = `between calls, or by a call that has reported no end: ${newest.label}`;
  return { kind: "between", label, awaits: tokensOf(able) };
}

/** It rests on the clocks of a disk and of another program, so the entry is marked as unconfirmed. */
function whileWaiting(call: ReportedCall): Heading {
  const label = `while a call waited to start: ${call.label}`;
  return { kind: "between", label, awaits: tokensOf([call]) };
}

/**
 * A call that names a file is likelier to have changed it than one that could change any. Between
 * two of those there is no telling, and the label says so. The other's end may never come, so its
 * owner disputes the entry only once it has.
 */
function madeBy(call: ReportedCall, rivals: readonly ReportedCall[]): Heading {
  if (call.paths) return { ...fieldsOf(call), awaits: undefined };
  const asLikely = rivals.filter((rival) => !rival.paths && (call.isJob || !rival.isJob));
  const ofOtherOwners = asLikely.filter((rival) => rival.owner !== call.owner);
  const alike = ofOtherOwners[0] ?? asLikely.find((rival) => !rival.isJob);
  const whose = alike?.owner === call.owner ? "" : ` by ${alike?.owner}`;
  return {
    ...fieldsOf(call),
    ...(alike && { label: `${call.label}  (or, at the same time${whose}, ${alike.label})` }),
    awaits: tokensOf([...ofOtherOwners, ...rivals.filter((rival) => rival.paths)]),
  };
}

function names({ paths = [] }: ReportedCall, path: string): boolean {
  return paths.some((named) => isAtOrBelow(named, path));
}

function tokensOf(calls: readonly ReportedCall[]): string[] | undefined {
  return calls.length > 0 ? calls.map(({ token }) => token) : undefined;
}

function isProtected(tree: Tree, path: string): boolean {
  const isListed = (name: string): boolean => tree.confinement.classOf(name) === "protected";
  return !isInGit(path) && [tree.absolute(path), `${tree.absolute(path)}/`].some(isListed);
}
