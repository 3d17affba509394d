import type { Change, ContentSource } from "../tree/change.ts";
import type { Project } from "../tree/project.ts";
import { loadEntry, newestFirst } from "./log.ts";

export interface LoggedChange extends Change {
  isOwn: boolean;
  content: ContentSource;
}

/**
 * The changes of the entries `own`, and all others since the oldest of those, newest first. What
 * was done and taken back within that time is left out.
 */
export function* changesSince(project: Project, own: readonly number[]): Generator<LoggedChange> {
  const numbers = new Set(own);
  const oldest = own.reduce((least, number) => Math.min(least, number), Infinity);
  for (const { number, summary, isUndone } of newestFirst(project, oldest - 1)) {
    const isOwn = numbers.has(number);
    if (!isOwn && (isUndone || summary?.undoes?.every((each) => each >= oldest))) continue;
    const entry = loadEntry(project, number);
    if (typeof entry === "string") continue;
    for (const change of entry.header.changes) yield { ...change, isOwn, content: entry.content };
  }
}
