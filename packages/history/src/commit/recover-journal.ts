import { randomUUID } from "node:crypto";
import path from "node:path";
import { PatchSafetyError, refusal } from "../error.ts";
import { pathsToShow } from "../git/git-paths.ts";
import { readEntry, type StoredEntry } from "../log/entry-file.ts";
import { appendToLog } from "../log/log.ts";
import { identifyRoot, isTrusted } from "../log/root-identity.ts";
import {
  hasJournal,
  journalFile,
  provideFolder,
  SAVED,
  STATE_NAME,
} from "../state/state-folder.ts";
import type { Project } from "../tree/project.ts";
import { parentOf } from "../tree/relative-path.ts";
import { orFail, restate } from "../tree/restate.ts";
import { Tree } from "../tree/tree.ts";
import { reverse } from "./reverse.ts";
import { type Conflict, removeTemps, rollBack } from "./roll-back.ts";
import { findTemps, syncFolders } from "./writer.ts";

/** What became of a commit that was cut short. */
export type JournalRecovery =
  | { kind: "clean" }
  /** The commit had made every change, and is now in history. */
  | { kind: "completed"; label: string; paths: string[] }
  /** `paths` were put back. The commit's other paths had not changed yet, or are in `conflicts`. */
  | { kind: "rolled-back"; label: string; paths: string[]; conflicts: Conflict[] }
  /** The journal could not be trusted. No file was touched, and it is kept at `savedJournal`. */
  | { kind: "set-aside"; reason: string; savedJournal: string };

/** Makes the tree wholly as before a commit that was cut short, or as after it. Hold the lock. */
export async function recoverJournal(project: Project): Promise<JournalRecovery> {
  if (!(await orFail(STATE_NAME, () => hasJournal(project)))) return { kind: "clean" };
  try {
    const journal = readEntry(project, journalFile(project));
    if (journal === "newer")
      throw refusal("RECOVERY_NEEDED", "A newer x-kit wrote the journal. Use that one.");
    if (journal === "damaged")
      return await keepJournalAside(project, "the journal is torn or damaged");
    return await Tree.use(project.confinement, (tree) => resolveJournal(project, tree, journal));
  } catch (error) {
    const { message, details, cause } = restate(error, "the recovery");
    throw new PatchSafetyError(
      "RECOVERY_NEEDED",
      `An unfinished patch could not be recovered. ${message} The file "journal" in ${STATE_NAME} is kept.`,
      details,
      { cause },
    );
  }
}

async function resolveJournal(
  project: Project,
  tree: Tree,
  journal: StoredEntry,
): Promise<JournalRecovery> {
  const { changes, token, label, root } = journal.header;
  const hasTemps = findTemps(tree, changes, token).length > 0;
  const now = identifyRoot(project);
  const isSameRoot =
    hasTemps || (root.inode === now.inode && (root.born === now.born || !root.born || !now.born));
  if (!isSameRoot || !isTrusted(project, journal.header))
    return keepJournalAside(project, "the journal was written for another folder at this path");

  const reversal = await reverse(tree, changes);
  const isWhole = project.fs.lstatSync(journalFile(project)).size === journal.size;
  // A file that is still staged never landed, unless someone has made the same change by hand.
  const hasLanded = reversal.isComplete && (!hasTemps || reversal.conflicts.length === 0);
  if (hasLanded && isWhole && reversal.changes.length > 0) {
    await removeTemps(tree, journal);
    await syncFolders(
      tree,
      changes.map((change) => parentOf(change.path)),
    );
    await appendToLog(project, journalFile(project));
    return { kind: "completed", label, paths: pathsToShow(changes) };
  }
  // A journal is whole before the first file is staged, so a short one may have no copies to keep.
  if (!isWhole && reversal.changes.length === 0) reversal.conflicts = [];
  const outcome = await rollBack(project, tree, journal, reversal);
  project.fs.unlinkSync(journalFile(project));
  return { kind: "rolled-back", label, ...outcome };
}

async function keepJournalAside(project: Project, reason: string): Promise<JournalRecovery> {
  const savedJournal = path.join(await provideFolder(project, SAVED), `journal-${randomUUID()}`);
  project.fs.renameSync(journalFile(project), savedJournal);
  return { kind: "set-aside", reason, savedJournal };
}
