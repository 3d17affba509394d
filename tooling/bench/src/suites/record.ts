// The peer is what agents with checkpoints commonly do: a shadow git repository, with `add -A` and
// `write-tree` before and after each command. It leaves out ignored files, and syncs nothing.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { forget, type RecordingOptions, startRecording, undo } from "@x/history";
import { compare, formatMs, report } from "../measure.ts";
import { makeTree, sourceFiles } from "../scratch.ts";

/** As the boundary records a sandboxed command. */
const SANDBOXED = { sandbox: { writesGit: false } };

async function record(
  root: string,
  command = (): void => {},
  options: RecordingOptions = SANDBOXED,
): Promise<void> {
  const recording = await startRecording(root, options);
  if (recording.kind !== "recording") throw new Error(recording.reason);
  command();
  await recording.finish("command");
}

/** Records once in a new process, and gives the time from its import on, and its peak memory. */
function recordInProcess(root: string): { ms: number; megabytes: number } {
  const source = `const start = performance.now();
    const { startRecording } = await import(${JSON.stringify(import.meta.resolve("@x/history"))});
    await (await startRecording(process.argv[1], ${JSON.stringify(SANDBOXED)})).finish();
    console.log(JSON.stringify({ ms: performance.now() - start, megabytes: process.resourceUsage().maxRSS >> 10 }));`;
  const output = execFileSync(process.execPath, ["--input-type=module", "-e", source, root]);
  return JSON.parse(output.toString()) as { ms: number; megabytes: number };
}

function git(root: string, ...args: string[]): string {
  const identity = ["-c", "user.name=bench", "-c", "user.email=bench@example.invalid"];
  return execFileSync("git", [...identity, "-c", "gc.auto=0", ...args], {
    cwd: root,
    encoding: "utf8",
  });
}

function inShadow(root: string, shadow: string, command = (): void => {}): void {
  const mark = (): void => {
    for (const args of [["add", "-A"], ["write-tree"]])
      git(root, `--git-dir=${shadow}`, "--work-tree=.", ...args);
  };
  mark();
  command();
  mark();
}

const files = sourceFiles(20_000);
const packages = Object.entries(sourceFiles(30_000, 3)).map(
  ([name, text]) => [`node_modules/${name}`, text] as const,
);
const root = makeTree({
  ...files,
  ...Object.fromEntries(packages),
  ".gitignore": "node_modules/\ndist/\n",
});
const edit = (): void =>
  fs.appendFileSync(path.join(root, Object.keys(files)[0] ?? ""), "// more\n");
let shadow = "";

await compare(
  "record 20,000 files: first time ever",
  {
    "x-kit": { prepare: () => forget(root), run: () => record(root) },
    "shadow git": {
      prepare: () => git((shadow = makeTree()), "init", "-q", "--bare"),
      run: () => inShadow(root, shadow),
    },
  },
  { samples: 3 },
);
const delay = monitorEventLoopDelay({ resolution: 1 });
await compare("record 20,000 files: warm, no change", {
  "x-kit": () => record(root),
  "shadow git": () => inShadow(root, shadow),
});
await compare("record 20,000 files: warm, one edit", {
  "x-kit": { prepare: () => record(root), run: () => record(root, edit) },
  "shadow git": { prepare: () => inShadow(root, shadow), run: () => inShadow(root, shadow, edit) },
});
const starts = Array.from({ length: 7 }, () => recordInProcess(root).ms).sort((a, b) => a - b);
report("record 20,000 files: first in a process", formatMs(starts[3] ?? Number.NaN));

const removeAll = (): void => fs.rmSync(path.join(root, "packages"), { recursive: true });
await compare(
  "undo the removal of 20,000 files",
  {
    "x-kit": { prepare: () => record(root, removeAll), run: () => undo(root) },
    "shadow git": {
      prepare: removeAll,
      run: () => git(root, `--git-dir=${shadow}`, "--work-tree=.", "checkout-index", "-af"),
    },
  },
  { samples: 3 },
);
delay.enable();
await record(root);
delay.disable();
report("longest hold of the event loop", formatMs(delay.max / 1e6));

const [plain, repository] = [makeTree(sourceFiles(5000, 1)), makeTree(sourceFiles(5000, 1))];
for (const args of [
  ["init", "-q"],
  ["add", "-A"],
  ["commit", "-qm", "first"],
])
  git(repository, ...args);
const head = git(repository, "rev-parse", "HEAD");
for (let n = 0; n < 1000; n++)
  fs.writeFileSync(path.join(repository, `.git/refs/heads/b${n}`), head);
await compare("record 5,000 objects and 1,000 refs too", {
  "no .git": () => record(plain),
  ".git read-only": () => record(repository),
  ".git writable": () => record(repository, undefined, { sandbox: { writesGit: true } }),
});

const large = makeTree(sourceFiles(200_000, 3));
for (const when of ["first time ever", "first in a process"]) {
  const { ms, megabytes } = recordInProcess(large);
  report(`record 200,000 files: ${when}`, `${formatMs(ms)}, ${megabytes} MB`);
}
await compare("record 200,000 files: warm", { "x-kit": () => record(large) }, { samples: 5 });
