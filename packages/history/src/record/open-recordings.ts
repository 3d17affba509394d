// A recording that has started and not finished is a small file, beside a socket of its host's.
import path from "node:path";
import { z } from "zod";
import type { EntryFields } from "../log/entry-file.ts";
import { token } from "../log/entry-schema.ts";
import { readJson, writeText } from "../state/byte-file.ts";
import { askToStop, isAlive, showAlive } from "../state/socket.ts";
import {
  isOnDisk,
  listIfThere,
  provideFolder,
  removeIfThere,
  syncFolder,
} from "../state/state-folder.ts";
import type { StateFolder } from "../tree/project.ts";

export interface OpenRecording {
  token: string;
  label: string;
  owner?: string | undefined;
  isJob: boolean;
  /** Its host has died. This is found out, and not stored. */
  isAbandoned?: boolean;
  /** The number of the newest entry at its start. */
  since: number;
  /** The git folders that its command cannot write. What changes there is someone else's work. */
  closedGit: string[];
  /** Which changes to protected paths are taken back as it ends. */
  setsAside: "none" | "new" | "all";
}

const FOLDER = "recordings";

const stored: z.ZodType<OpenRecording> = z.object({
  version: z.literal(1),
  token,
  label: z.string(),
  owner: z.string().optional(),
  isJob: z.boolean(),
  since: z.number(),
  closedGit: z.array(z.string()),
  setsAside: z.enum(["none", "new", "all"]),
});

/** The tokens of this thread's own, which need no socket to be known alive. */
const running = new Set<string>();

/**
 * Puts a recording on disk. Until the result is called or this process dies, nobody else will
 * finish it. Hold the lock.
 */
export async function openRecording(
  project: StateFolder,
  recording: OpenRecording,
  onStop: () => void = () => {},
): Promise<() => void> {
  const folder = await provideFolder(project, FOLDER);
  const hide = isOnDisk(project) ? await showAlive(folder, recording.token, onStop) : undefined;
  const letGo = (): void => {
    if (running.delete(recording.token)) hide?.();
  };
  running.add(recording.token);
  try {
    await writeText(project.fs, fileOf(project, recording.token), [
      JSON.stringify({ version: 1, ...recording }),
    ]);
    await syncFolder(project, folder);
    return letGo;
  } catch (error) {
    letGo();
    closeRecording(project, recording.token);
    throw error;
  }
}

export function closeRecording(project: StateFolder, name: string): void {
  removeIfThere(project, fileOf(project, name));
}

/** Newest first. One that is torn never had its command started. */
export function openRecordings(project: StateFolder): OpenRecording[] {
  return listIfThere(project, path.join(project.state, FOLDER))
    .filter((name) => name.endsWith(".json"))
    .flatMap(
      (name) =>
        stored.safeParse(readJson(project.fs, path.join(project.state, FOLDER, name))).data ?? [],
    )
    .sort((a, b) => b.since - a.since);
}

/** Those whose host has died, or has failed to finish them. */
export async function abandonedRecordings(project: StateFolder): Promise<OpenRecording[]> {
  const abandoned: OpenRecording[] = [];
  for (const recording of openRecordings(project)) {
    if (running.has(recording.token)) continue;
    const folder = path.join(project.state, FOLDER);
    if (!isOnDisk(project) || !(await isAlive(folder, recording.token)))
      abandoned.push({ ...recording, isAbandoned: true });
  }
  return abandoned;
}

/** Asks the host of a job to stop it, and waits for the end of its recording. Hold no lock. */
export async function stopJob(project: StateFolder, job: OpenRecording): Promise<void> {
  if (isOnDisk(project)) await askToStop(path.join(project.state, FOLDER), job.token);
}

/** What each entry of a recording says of itself. */
export function fieldsOf(
  recording: Pick<OpenRecording, "isJob" | "label" | "owner" | "token" | "since">,
): Omit<EntryFields, "changes"> {
  const { isJob, label, owner, token: own, since } = recording;
  return { kind: isJob ? "between" : "command", label, owner, call: { token: own, since } };
}

function fileOf({ state }: StateFolder, name: string): string {
  return path.join(state, FOLDER, `${name}.json`);
}
