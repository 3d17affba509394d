// The baseline outlasts the process as a file of JSON lines. Each scan appends what it found, so
// its cost does not depend on the size of the tree, and other processes read only that tail.
import { randomUUID } from "node:crypto";
import { type FileSystem, Pacer } from "@x/fs-confine/internal";
import { parseJson } from "@x/paths/internal";
import { z } from "zod";
import { refusal } from "../error.ts";
import { rootIdentity } from "../log/entry-schema.ts";
import { identifyRoot, isTrusted } from "../log/root-identity.ts";
import { readLine, writeText } from "../state/byte-file.ts";
import { baselineFile, hasBaseline, removeIfThere, syncFolder } from "../state/state-folder.ts";
import type { Project, StateFolder } from "../tree/project.ts";
import { Baseline, type Known } from "./baseline.ts";
import { scopeSchema } from "./scope.ts";
import type { Stamp } from "./stamps.ts";

/** Version 1 lacks the `top` of each cache. */
const VERSION = 2;
const ROWS_PER_LINE = 2000;
/** Each holds a project's worth of memory, so only the latest few are kept. */
const MAX_LOADED = 4;

/** A name that is gone, a plain file, or anything else. */
type Row =
  | [path: string]
  | [string, ...Stamp, hash: string, mode: number, uid: number, gid: number, copy: string]
  | [string, ...Stamp, Known];

const firstLine = z.object({ version: z.number(), token: z.string(), root: rootIdentity });

// Rows are trusted like the rest of the state folder: checking each would double the time to load.
const laterLine = z.union([
  z.object({ rows: z.custom<Row[]>(Array.isArray) }),
  z.object({
    absorbed: z.number(),
    scannedAt: z.number(),
    scope: scopeSchema,
    outerFolders: z.array(z.string()),
  }),
]);

interface Loaded {
  baseline: Baseline;
  fs: FileSystem;
  /** Names the file that it was read from, of which it holds `size` bytes. */
  token: string | undefined;
  size: number;
  /** How many rows that is, with those that later ones have replaced. */
  rows: number;
}

const loaded = new Map<string, Loaded>();

/**
 * Lets `act` read and change the baseline, which is empty if there was none, and then stores the
 * changes. After a failure, the next call starts again from the file. Hold the lock.
 */
export async function withBaseline<T>(
  project: Project,
  act: (baseline: Baseline, store: (isUrgent: boolean) => Promise<void>) => Promise<T>,
): Promise<T> {
  try {
    const current = await load(project);
    return await act(current.baseline, (isUrgent) => store(project, current, isUrgent));
  } catch (error) {
    unload(project);
    throw error;
  }
}

/** Like {@link withBaseline}, but whatever `act` changes is thrown away. */
export function withBaselineCopy<T>(
  project: Project,
  act: (baseline: Baseline) => Promise<T>,
): Promise<T> {
  return withBaseline(project, act).finally(() => unload(project));
}

export function deleteBaseline(project: StateFolder): void {
  unload(project);
  removeIfThere(project, baselineFile(project));
}

function unload({ state }: Pick<StateFolder, "state">): void {
  loaded.get(state)?.baseline.close();
  loaded.delete(state);
}

async function load(project: Project): Promise<Loaded> {
  const { fs, state } = project;
  const fd = hasBaseline(project) ? fs.openSync(baselineFile(project), "r") : undefined;
  try {
    const line = fd === undefined ? Buffer.alloc(0) : readLine(fs, fd, 0);
    const header = firstLine.safeParse(parseJson(line)).data;
    if (header && header.version > VERSION)
      throw refusal("APPLY_FAILED", "A newer x-kit has recorded this project. Use that one.");
    const token = header && isTrusted(project, header) ? header.token : undefined;
    let current = loaded.get(state);
    if (!token || current?.token !== token || current.fs !== fs || current.baseline.isBloated) {
      unload(project);
      current = { baseline: new Baseline(), fs, token, size: line.length, rows: 0 };
    }
    loaded.delete(state);
    loaded.set(state, current);
    for (const oldest of [...loaded.keys()].slice(0, -MAX_LOADED)) unload({ state: oldest });
    if (token && fd !== undefined) await readTail(current, fd);
    return current;
  } finally {
    if (fd !== undefined) fs.closeSync(fd);
  }
}

/** A scan counts only once its closing line is there, so a torn end is as if it had not happened. */
async function readTail(current: Loaded, fd: number): Promise<void> {
  const { baseline, fs } = current;
  const pacer = new Pacer();
  let pending: Row[][] = [];
  for (let offset = current.size; ;) {
    const bytes = readLine(fs, fd, offset);
    const line = bytes.at(-1) === 0x0a ? laterLine.safeParse(parseJson(bytes)).data : undefined;
    if (line === undefined) return;
    offset += bytes.length;
    if ("rows" in line) pending.push(line.rows);
    else {
      for (const rows of pending) {
        for (const row of rows) applyRow(baseline, row);
        baseline.changed.clear();
        current.rows += rows.length;
        if (pacer.isDue) await pacer.rest();
      }
      Object.assign(baseline, line);
      [pending, current.size] = [[], offset];
    }
    if (pacer.isDue) await pacer.rest();
  }
}

function applyRow(baseline: Baseline, row: Row): void {
  if (row.length === 1) return baseline.remove(row[0]);
  const stamp: Stamp = [row[1], row[2], row[3], row[4]];
  if (row.length === 6) return baseline.set(row[0], row[5], stamp);
  const [path, , size, , , hash, mode, uid, gid, copy] = row;
  baseline.set(path, { state: { kind: "file", hash, size, mode, uid, gid, copy } }, stamp);
}

function rowOf(baseline: Baseline, path: string): Row {
  const known = baseline.get(path);
  if (known === undefined) return [path];
  const stamp = baseline.stampOf(path);
  const { state, maker, links, weight, searched } = known;
  if (state.kind === "file" && state.size === stamp[1] && !maker && !links) {
    const { hash, mode, uid, gid, copy } = state;
    if (uid !== undefined && gid !== undefined && copy)
      return [path, ...stamp, hash, mode, uid, gid, copy];
  }
  return [path, ...stamp, { state, maker, links, weight, searched }];
}

function* linesOf(baseline: Baseline, paths: Iterable<string>, header = ""): Generator<string> {
  yield header;
  let rows: Row[] = [];
  for (const path of paths) {
    if (rows.push(rowOf(baseline, path)) < ROWS_PER_LINE) continue;
    yield `${JSON.stringify({ rows })}\n`;
    rows = [];
  }
  if (rows.length > 0) yield `${JSON.stringify({ rows })}\n`;
  const { absorbed, scannedAt, scope, outerFolders } = baseline;
  yield `${JSON.stringify({ absorbed, scannedAt, scope, outerFolders })}\n`;
}

/** @param isUrgent whether it must survive a power cut. Newer stamps alone need not. */
async function store(project: Project, current: Loaded, isUrgent: boolean): Promise<void> {
  const { fs } = project;
  const { baseline } = current;
  const file = baselineFile(project);
  if (!isUrgent && baseline.changed.size === 0) return;
  current.rows += baseline.changed.size + 1;
  const isTorn = current.token !== undefined && fs.lstatSync(file).size !== current.size;

  if (current.token === undefined || isTorn || current.rows > 1.5 * baseline.size + 1000) {
    const token = randomUUID();
    const header = `${JSON.stringify({ version: VERSION, token, root: identifyRoot(project) })}\n`;
    try {
      current.size = await writeText(
        fs,
        `${file}.new`,
        linesOf(baseline, baseline.paths(), header),
      );
      fs.renameSync(`${file}.new`, file);
    } finally {
      removeIfThere(project, `${file}.new`);
    }
    await syncFolder(project, project.state);
    Object.assign(current, { token, rows: baseline.size });
  } else {
    // Removing a name takes all that is below it, so removals go first.
    const paths = [...baseline.changed.keys()];
    const inOrder = [
      ...paths.filter((path) => !baseline.get(path)),
      ...paths.filter((path) => baseline.get(path)),
    ];
    current.size = await writeText(fs, file, linesOf(baseline, inOrder), {
      at: current.size,
      isDurable: isUrgent,
    });
  }
  baseline.changed.clear();
}
