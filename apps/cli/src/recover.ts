import { describeRecovery, recoverPatches } from "@x/patch";

/** Deals with a commit that a crash cut short, and tells the user what became of it. */
export async function recover(root: string): Promise<void> {
  const recovery = await recoverPatches(root);
  if (recovery.kind !== "clean") console.error(`x-kit: ${describeRecovery(recovery)}`);
}
