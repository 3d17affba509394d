// What is needed to clean up after a command is on disk while it runs, beside a socket of its
// host's. So if that host is killed, the next process can do it.
import { randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { isAlive, showAlive } from "@x/history/internal";
import { type PathOptions, stateFolder } from "@x/paths";
import { attempt, entriesOf, parseJson, realPath } from "@x/paths/internal";
import { z } from "zod";
import type { GitWatch } from "./clean-up.ts";

const FOLDER = "git-watches";
const VERSION = 1;

const paths = z.array(z.string());
/** JSON has a map as a list of pairs. */
const map = z.array(z.tuple([z.string(), z.string()])).transform((pairs) => new Map(pairs));
const versioned = z.object({ version: z.number() });
const storedWatch: z.ZodType<GitWatch> = z.object({
  baseline: z.object({
    found: z.object({ outermost: paths, bare: paths, pointers: paths, unsearched: paths }),
    closed: paths,
    included: paths,
    contents: map,
  }),
  leftovers: z.object({ links: map, locks: map }),
  opened: paths,
});

/** Call the result once the clean-up is done. A full disk is no reason to hold a command back. */
export async function openWatch(state: string, watch: GitWatch): Promise<() => void> {
  const [folder, name] = [path.join(state, FOLDER), randomUUID()];
  const file = path.join(folder, `${name}.json`);
  attempt(() => fs.mkdirSync(folder, { recursive: true, mode: 0o700 }));
  const letGo = await showAlive(folder, name, () => {}).catch(() => undefined);
  if (letGo === undefined) return () => {};
  const text = JSON.stringify({ version: VERSION, ...watch }, (_, value: unknown) =>
    value instanceof Map ? [...value] : value,
  );
  attempt(() => fs.writeFileSync(file, text, { mode: 0o600 }));
  return () => {
    fs.rmSync(file, { force: true });
    letGo();
  };
}

/** The files of the watches whose host has died. */
export async function abandonedWatches({
  root,
  stateDir,
}: PathOptions & { root: string }): Promise<string[]> {
  const real = realPath(path.resolve(root));
  if (real === undefined) return [];
  const folder = path.join(stateFolder(real, stateDir), FOLDER);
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
  const value = parseJson(attempt(() => fs.readFileSync(file)) ?? "");
  if ((versioned.safeParse(value).data?.version ?? VERSION) > VERSION) return [];
  // Otherwise it has just been closed, or it is torn, and then its command never started.
  const watch = storedWatch.safeParse(value).data;
  const notes = watch ? await cleanUp(watch) : [];
  fs.rmSync(file, { force: true });
  return notes;
}
