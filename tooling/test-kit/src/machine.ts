import { spawnSync } from "node:child_process";

export const isRoot: boolean = process.getuid?.() === 0;

/** The user that permission tests drop to when they run as root, whom no permission stops. */
export const ORDINARY_UID = 1234;

/** Whether to run the tests that need bubblewrap. CI insists, so they cannot be skipped there. */
export function hasSandbox(): boolean {
  if (process.env.X_KIT_REQUIRE_SANDBOX) return true;
  const works = spawnSync("bwrap", ["--unshare-all", "--ro-bind", "/", "/", "true"]).status === 0;
  if (!works) console.warn("Skipping the sandbox tests: bubblewrap is missing or cannot start.");
  return works;
}

/** Options for `fc.assert`: seeded and quick, unless X_KIT_RUNS or X_KIT_SEED ask for more. */
export function propertyRuns(quickRuns: number): { seed: number; numRuns: number } {
  return {
    seed: Number(process.env.X_KIT_SEED ?? 1),
    numRuns: Number(process.env.X_KIT_RUNS ?? quickRuns),
  };
}
