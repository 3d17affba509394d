import path from "node:path";
import { escapeLine, quote } from "@x/paths";
import type { JournalRecovery } from "../commit/recover-journal.ts";
import type { SetAside } from "../record/set-aside.ts";
import { SAVED, STATE_NAME } from "../state/state-folder.ts";

/** What recovery found, and what it did about it. "recorded" is for commands alone. */
export type Recovery = (JournalRecovery | { kind: "recorded" }) & { commands?: FinishedCommand[] };

/** A command whose host died. All that changed since its start is now its entry. */
export interface FinishedCommand {
  label: string;
  id: string;
  paths: string[];
  setAside: SetAside[];
}

/**
 * Says what recovery did, and where any saved copy is. It is safe to print. For a model, turn
 * `showsHostPaths` off.
 */
export function describeRecovery(recovery: Recovery, { showsHostPaths = true } = {}): string {
  const showSaved = (file: string): string =>
    showsHostPaths
      ? escapeLine(file)
      : `${quote(`${SAVED}/${path.basename(file)}`)} in ${STATE_NAME}`;
  const commands = (recovery.commands ?? []).flatMap(({ label, id, setAside }) => [
    `${quote(label.slice(0, 200))} was cut short. All that has changed since it started, by hand too, is now entry ${id} of history, and can be taken back.`,
    ...setAside.map((each) => `${quote(each.path)} is protected, and was set aside.`),
  ]);
  return [
    ...(recovery.kind === "recorded" ? [] : describeJournal(recovery, showSaved)),
    ...commands,
  ].join(" ");
}

function describeJournal(recovery: JournalRecovery, showSaved: (file: string) => string): string[] {
  if (recovery.kind === "clean") return ["No change was left unfinished."];
  if (recovery.kind === "set-aside") {
    return [
      `A change was cut short, and cannot be recovered: ${recovery.reason}. No file was touched. The journal is kept at ${showSaved(recovery.savedJournal)}.`,
    ];
  }
  const start = `The change ${quote(recovery.label)} was cut short`;
  if (recovery.kind === "completed")
    return [`${start} after its last file, and is now in history.`];
  const conflicts = recovery.conflicts.map(({ path: changed, savedCopy }) => {
    const copy = savedCopy ? ` Its earlier content is at ${showSaved(savedCopy)}.` : "";
    return `${quote(changed)} has changed since, and was left alone.${copy}`;
  });
  return [`${start}, and has been rolled back.`, ...conflicts];
}
