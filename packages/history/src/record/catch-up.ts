import { newestNumber } from "../log/log.ts";
import { isSameState } from "../tree/change.ts";
import type { Project } from "../tree/project.ts";
import type { Tree } from "../tree/tree.ts";
import { absorbEntries } from "./absorb.ts";
import { attribute, type CallEnd, type Suspects } from "./attribute.ts";
import { withBaseline } from "./baseline-file.ts";
import type { Baseline } from "./baseline.ts";
import { changedCaches } from "./cache-changes.ts";
import { stateOf } from "./difference.ts";
import { type OpenRecording, openRecordings } from "./open-recordings.ts";
import { reportedCalls } from "./reported-calls.ts";
import { scan, type ScanOptions } from "./scan.ts";
import { setAside, type SetAside } from "./set-aside.ts";

export interface CatchUpOptions extends Pick<
  ScanOptions,
  "scope" | "gitFolders" | "reopens" | "onProgress"
> {
  /** The recording that this ends. */
  finishing?: OpenRecording | undefined;
  /** The reported call that this ends. */
  ending?: CallEnd | undefined;
  /** Whose recording is the likeliest cause, where several are open. */
  owner?: string | undefined;
  /** Chooses the folders that need no look this time. */
  skip?: ((baseline: Baseline) => readonly string[]) | undefined;
  /** More work on the baseline, once it is up to date. */
  andThen?: ((baseline: Baseline) => Promise<void>) | undefined;
}

export interface CaughtUp {
  removedCaches: string[];
  reopened: string[];
  notRestorable: string[];
  /** What is too large to copy. History does not see who changes that. */
  uncopied: string[];
  /** What a job had made, and may not leave. */
  setAside: SetAside[];
}

/**
 * Enters all that has changed since the last scan into history, as the work of the command or job
 * that is running, or else of nobody. So history never has a gap. Hold the lock.
 */
export async function catchUp(
  project: Project,
  tree: Tree,
  options: CatchUpOptions = {},
): Promise<CaughtUp> {
  const { finishing, owner = finishing?.owner } = options;
  const others = openRecordings(project).filter(({ token }) => token !== finishing?.token);
  const open = [...(finishing ? [finishing] : []), ...others].sort(
    (a, b) =>
      Number(a.isJob) - Number(b.isJob) || Number(a.owner !== owner) - Number(b.owner !== owner),
  );
  const [cause] = open;
  // A maker may destroy what has no copy. The user works on beside a job, and after a crash.
  const maker = cause?.isJob || cause?.isAbandoned ? undefined : cause?.owner;
  const { ending } = options;
  const reported = reportedCalls(project).map((call) =>
    call.token === ending?.call.token ? ending.call : call,
  );
  const suspectsBefore = (entry: number): Suspects => ({
    hosted: open.filter(({ since }) => since < entry),
    reported: reported.filter(({ since }) => since < entry),
    // The disk no longer shows when such a change was made.
    ending: ending && ending.at === undefined ? { call: ending.call } : undefined,
  });

  const difference = await withBaseline(project, async (baseline, store) => {
    const isFirst = baseline.size === 0;
    if (!isFirst) {
      await absorbEntries(project, baseline, (changes, precedes) =>
        attribute(project, tree, suspectsBefore(precedes), { changes, precedes }),
      );
      baseline.absorbed = newestNumber(project);
      await store(false);
    }
    const skipped = options.skip?.(baseline);
    const found = await scan(project, tree, baseline, { ...options, skipped, maker });
    const caches = changedCaches(tree, baseline, found);
    if (!isFirst)
      await attribute(
        project,
        tree,
        { hosted: open, reported, ending },
        { ...found, changedCaches: caches },
      );
    await options.andThen?.(baseline);
    baseline.absorbed = newestNumber(project);
    await store(isFirst || hasNewStates(baseline));
    const uncopied = [...baseline.unusual].filter(([, { state }]) => state.kind === "uncopied");
    return { ...found, uncopied: uncopied.map(([path]) => path) };
  });
  // A job may run for hours, so a protected path that it makes does not wait for its end.
  const takenBack = cause?.isJob ? await setAside(project, tree, cause, difference.changes) : [];
  const { removedCaches, reopened, notRestorable, uncopied } = difference;
  return { removedCaches, reopened, notRestorable, uncopied, setAside: takenBack };
}

function hasNewStates(baseline: Baseline): boolean {
  for (const [path, old] of baseline.changed) {
    if (!isSameState(stateOf(old), stateOf(baseline.get(path)))) return true;
  }
  return false;
}
