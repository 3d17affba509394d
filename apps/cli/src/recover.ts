import { describeRecovery, recover } from "@x/history";
import { abandonedWatches } from "@x/shell-boundary/internal";

/** Deals with a commit or a command that a crash cut short, and tells the user what became of it. */
export async function recoverAndTell(root: string): Promise<void> {
  // This is rare, so its code is loaded only then.
  if ((await abandonedWatches({ root })).length > 0) {
    const { recoverGit } = await import("@x/shell-boundary/recover");
    for (const sentence of await recoverGit({ root })) console.error(`x-kit: ${sentence}`);
  }
  const recovery = await recover(root);
  if (recovery.kind !== "clean") console.error(`x-kit: ${describeRecovery(recovery)}`);
}
