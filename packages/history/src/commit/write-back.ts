import { spawn } from "node:child_process";
import { attempt } from "@x/paths/internal";

/** Below this, syncing each file costs less than writing out what other programs have pending. */
export const MANY_FILES = 1000;

/**
 * Has the system write out all of the file system that holds `folder`, in one sweep. That makes the
 * sync of each file three times as quick. It is only a head start, so nothing waits for it, and
 * nothing is lost if it fails. Node has no call for it.
 */
export function startWriteBack(folder: string): void {
  const child = attempt(() => spawn("/bin/sync", ["-f", folder], { stdio: "ignore", env: {} }));
  child?.on("error", () => {}).unref();
}
