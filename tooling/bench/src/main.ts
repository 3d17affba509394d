// Usage: pnpm bench [SUITE]...   Each suite is a script in suites/, and gets a fresh process.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

const folder = path.join(import.meta.dirname, "suites");
const known = fs
  .readdirSync(folder)
  .filter((name) => name.endsWith(".js"))
  .map((name) => path.basename(name, ".js"))
  // The time of a commit swings for minutes after a large tree has been removed, so it goes first.
  .sort((a, b) => Number(b === "patch") - Number(a === "patch"));
const chosen = process.argv.length > 2 ? process.argv.slice(2) : known;

const unknown = chosen.find((suite) => !known.includes(suite));
if (unknown !== undefined) {
  console.error(`There is no suite "${unknown}". Choose from: ${known.join(", ")}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${os.availableParallelism()} x ${os.cpus()[0]?.model}`);
console.log("Medians. A ratio above 1 means that x-kit is faster.");
for (const suite of chosen) {
  console.log(`\n## ${suite}`);
  const script = path.join(folder, `${suite}.js`);
  if (spawnSync(process.execPath, ["--expose-gc", script], { stdio: "inherit" }).status !== 0)
    process.exitCode = 1;
}
