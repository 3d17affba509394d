import type { Root } from "@x/fs-confine";
import { errnoCode, type PathOptions } from "@x/paths";
import { isInGit, pathsToShow } from "../git/git-paths.ts";
import type { LogEntryKind } from "../log/entry-schema.ts";
import { gapAfter } from "../log/gaps.ts";
import { loadEntry, type LogItem, newestFirst } from "../log/log.ts";
import { migrateLog, needsMigration } from "../log/migrate.ts";
import { isOfCachesAlone } from "../log/net-change.ts";
import { withLock } from "../state/lock.ts";
import { STATE_NAME } from "../state/state-folder.ts";
import { inTurn } from "../tree/batch.ts";
import { openProject, type Project } from "../tree/project.ts";
import { orFail } from "../tree/restate.ts";

export interface HistoryEntry {
  id: string;
  /** In ISO 8601, UTC. It is "" for an entry that cannot be read. */
  time: string;
  /** As the caller gave it. Escape it, the owner and the paths before they reach a terminal. */
  label: string;
  /** A "gap" is where a hook could not record. It has no id, and its label says why. */
  kind: LogEntryKind | "unreadable" | "gap";
  /** The toolset or conversation that it belongs to, if any. */
  owner?: string;
  /** Git's own files are not listed. */
  paths: string[];
  changesGit: boolean;
  undone: boolean;
  /** It counts as nobody's, but may be the work of another agent's call that has reported no end. */
  unconfirmed?: true;
  /** For an undo or a redo, the id of the entry that it took back. */
  undoes?: string;
}

export interface ListOptions extends PathOptions {
  /** The most entries to give. Default: all. */
  limit?: number | undefined;
  /** Whether to list checkpoints too, as entries without paths. */
  checkpoints?: boolean | undefined;
}

/** The changes that are still on record for a root, newest first. */
export async function listHistory(
  root: string | Root,
  options: ListOptions = {},
): Promise<HistoryEntry[]> {
  const project = openProject(root, options);
  const { limit = Infinity, checkpoints = false } = options;
  return orFail(STATE_NAME, async () => {
    if (needsMigration(project))
      await withLock(project, async () => needsMigration(project) && migrateLog(project));
    const entries: HistoryEntry[] = [];
    const addGap = (number: number): void => {
      const gap = gapAfter(project, number);
      if (gap)
        entries.push({
          id: "",
          undone: false,
          time: gap.time,
          label: gap.reason,
          kind: "gap",
          paths: [],
          changesGit: false,
        });
    };
    function* wanted(): Generator<LogItem> {
      for (const item of newestFirst(project)) {
        addGap(item.number);
        if (entries.length >= limit) return;
        if (checkpoints || item.summary?.kind !== "checkpoint") yield item;
      }
      addGap(0);
    }
    await inTurn(wanted(), (item) => entries.push(...describe(project, item))).catch(
      (error: unknown) => {
        // Another process has just trimmed the rest.
        if (errnoCode(error) !== "ENOENT") throw error;
      },
    );
    return entries.slice(0, limit);
  });
}

function describe(project: Project, { number, isUndone }: LogItem): HistoryEntry[] {
  const entry = loadEntry(project, number);
  const common = { id: String(number), undone: isUndone };
  if (typeof entry === "string")
    return [
      {
        ...common,
        time: "",
        label: "(unreadable)",
        kind: "unreadable",
        paths: [],
        changesGit: false,
      },
    ];
  if (isOfCachesAlone(entry.header)) return [];
  const { time, label, kind, owner, awaits, changes, undoes: [undoes] = [] } = entry.header;
  return [
    {
      ...common,
      time,
      label,
      kind,
      ...(owner !== undefined && { owner }),
      ...(owner === undefined && awaits && { unconfirmed: true }),
      paths: pathsToShow(changes),
      changesGit: changes.some(({ path }) => isInGit(path)),
      ...(undoes !== undefined && kind !== "rewind" && { undoes: String(undoes) }),
    },
  ];
}
