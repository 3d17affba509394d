import { describeRecovery, recover } from "@x/history";
import { recoverGit } from "@x/shell-boundary/recover";

/** Deals with a commit or a command that a crash cut short, and tells the user what became of it. */
export async function recoverAndTell(root: string): Promise<void> {
  for (const sentence of await recoverGit({ root })) console.error(`x-kit: ${sentence}`);
  const recovery = await recover(root);
  if (recovery.kind !== "clean") console.error(`x-kit: ${describeRecovery(recovery)}`);
}
