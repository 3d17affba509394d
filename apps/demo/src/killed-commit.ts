// Usage: killed-commit.js ROOT STATE_DIR < PATCH
// Applies a patch, and takes a real SIGKILL once some of its files have been renamed into place.
import fs from "node:fs";
import { openRoot } from "@x/fs-confine";
import { applyPatchText } from "@x/patch";

const [dir = "", stateDir] = process.argv.slice(2);
let renamesLeft = 17;

function renameSync(from: string, to: string): void {
  fs.renameSync(from, to);
  if (to.endsWith(".txt") && --renamesLeft === 0) process.kill(process.pid, "SIGKILL");
}

const root = await openRoot(dir, { stateDir, fs: { ...fs, renameSync } });
await applyPatchText(root, fs.readFileSync(0, "utf8"));
