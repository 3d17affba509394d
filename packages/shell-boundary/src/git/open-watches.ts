// What is needed to clean up after a command is on disk while it runs, beside a socket of its
// host's. So if that host is killed, the next process can do it.
import { randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { isAlive, showAlive } from "@x/history/internal";
import { attempt, entriesOf } from "@x/paths/internal";
import type { GitWatch } from "./clean-up.ts";

const FOLDER = "git-watches";
/** The fields that are maps. JSON has them as lists of pairs. */
const MAPS = new Set(["contents", "links", "locks"]);

/** Call the result once the clean-up is done. A full disk is no reason to hold a command back. */
export async function openWatch(stateFolder: string, watch: GitWatch): Promise<() => void> {
  const [folder, name] = [path.join(stateFolder, FOLDER), randomUUID()];
  const file = path.join(folder, `${name}.json`);
  attempt(() => fs.mkdirSync(folder, { recursive: true, mode: 0o700 }));
  const letGo = await showAlive(folder, name, () => {}).catch(() => undefined);
  if (letGo === undefined) return () => {};
  const text = JSON.stringify({ version: 1, ...watch }, (_, value: unknown) =>
    value instanceof Map ? [...value] : value,
  );
  attempt(() => fs.writeFileSync(file, text, { mode: 0o600 }));
  return () => {
    fs.rmSync(file, { force: true });
    letGo();
  };
}

/** The files of the watches whose host has died. */
export async function abandonedWatches(stateFolder: string): Promise<string[]> {
  const folder = path.join(stateFolder, FOLDER);
  const files: string[] = [];
  for (const { name } of entriesOf(folder)) {
    if (!name.endsWith(".json") || (await isAlive(folder, path.parse(name).name))) continue;
    files.push(path.join(folder, name));
  }
  return files;
}

/** Hands a watch to `cleanUp`, and then removes it. One of a later version is left alone. */
export async function closeAbandoned(
  file: string,
  cleanUp: (watch: GitWatch) => Promise<string[]>,
): Promise<string[]> {
  const stored = readWatch(file);
  if (stored !== undefined && stored.version !== 1) return [];
  const notes = stored === undefined ? [] : await cleanUp(stored);
  fs.rmSync(file, { force: true });
  return notes;
}

function readWatch(file: string): (GitWatch & { version: number }) | undefined {
  try {
    return JSON.parse(fs.readFileSync(file, "utf8"), (key, value: [string, string][]) =>
      MAPS.has(key) ? new Map(value) : value,
    ) as GitWatch & { version: number };
  } catch {
    // It has just been closed, or it is torn, and then its command never started.
    return undefined;
  }
}
