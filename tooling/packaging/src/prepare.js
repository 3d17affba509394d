// Builds the root package, which is what installing from a git URL gives. It runs inside npm's
// own clone, where there is no pnpm, no turbo and no build yet: hence plain JavaScript.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

const repository = path.join(import.meta.dirname, "../../..");
const dist = path.join(repository, "dist");
// What a step prints is shown only if it fails, as part of the error.
const run = (/** @type {string[]} */ ...args) =>
  execFileSync(process.execPath, args, { cwd: repository, encoding: "utf8" });

fs.rmSync(dist, { recursive: true, force: true });
run("node_modules/typescript/bin/tsc", "--project", "tooling/packaging/tsconfig.root.json");

for (const entry of fs.readdirSync(dist, { recursive: true, withFileTypes: true })) {
  if (!entry.isFile()) continue;
  const file = path.join(entry.parentPath, entry.name);
  fs.writeFileSync(file, fs.readFileSync(file, "utf8").replaceAll('"@x/', '"x-kit/'));
}

const cli = "dist/apps/cli/src";
const bundle = [
  "--config",
  "apps/cli/rolldown.config.js",
  "--input",
  `${cli}/bin.js`,
  "--dir",
  cli,
];
run("node_modules/rolldown/bin/cli.mjs", ...bundle);
