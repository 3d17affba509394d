import type { Restored } from "@x/history";
import { escapeLine } from "@x/paths";

/** Prints what an undo, a rewind or a redo did, below its heading. */
export function printRestored(
  heading: string,
  restored: Restored & { betweenCalls?: string[] },
): void {
  const { paths, notRestored, whyNotRestored, changedCaches, movedAside, git } = restored;
  const byJobs = new Set(restored.betweenCalls);
  const rows = [
    ...paths.map((path) => (byJobs.has(path) ? `${path}  (changed while a job ran)` : path)),
    ...git,
    ...notRestored.map((path) => `not restored: ${path}  (${whyNotRestored[path]})`),
    ...changedCaches.map((path) => `not restored: ${path}  (a cache: install or build again)`),
    ...movedAside.map(({ path, to }) => `moved aside: ${path} -> ${to}`),
  ];
  console.log([heading, ...rows].map(escapeLine).join("\n    "));
}
