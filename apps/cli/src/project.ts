// The way in for the commands that work on a project's history.
import { listHistory } from "@x/history";
import { findRecordedRoot, openProject, report, reportedCalls } from "@x/history/internal";
import { canonicalizeSync, escapeLine } from "@x/paths";
import { settleCalls } from "./hook/open-calls.ts";
import { recoverAndTell } from "./recover.ts";

export const PROJECT_FLAG = { root: { type: "string" } } as const;

export const PROJECT_HELP =
  "  --root DIR        the project (default: the nearest folder with a history, from here up)";

const MAX_LOOKED_AT = 100;

/** The canonical root. It is named if it is not where the user is. */
export function findRoot(given: string | undefined): string {
  const start = canonicalizeSync(given ?? ".");
  const root = given === undefined ? (findRecordedRoot(start) ?? start) : start;
  if (root !== start) console.error(`x-kit: the project is ${escapeLine(root)}`);
  return root;
}

/** Finds the root, and brings its history up to date. */
export async function openHistory(given: string | undefined): Promise<string> {
  const root = findRoot(given);
  await enterLeftovers(root);
  return root;
}

/** Enters whatever a crash or an interrupted agent has left. */
export async function enterLeftovers(root: string): Promise<void> {
  await recoverAndTell(root);
  const project = openProject(root, {});
  if (reportedCalls(project).length === 0) return;
  await report(project, [], async (reporter) => {
    await settleCalls(reporter);
    await reporter.look();
  });
}

/** Names what the latest task may have changed that does not count as its work. */
export async function warnOfDoubts(root: string): Promise<void> {
  let hasChanges = false;
  for (const entry of await listHistory(root, { checkpoints: true, limit: MAX_LOOKED_AT })) {
    const { id, kind, label, unconfirmed, undone } = entry;
    if (kind === "checkpoint" && hasChanges) return;
    hasChanges ||= kind === "command" || kind === "patch";
    const shown = escapeLine(label.slice(0, 300));
    if (kind === "gap") console.error(`x-kit: history has a gap. Not recorded: ${shown}`);
    if (unconfirmed && !undone)
      console.error(
        `x-kit: entry ${id} is left out. It was made ${shown}\n  To take back all of it: x-kit undo ${id}`,
      );
  }
}
