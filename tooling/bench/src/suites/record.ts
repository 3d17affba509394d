import fs from "node:fs";
import path from "node:path";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { startRecording, undoPatch } from "@x/patch";
import { compare, formatMs, report } from "../measure.ts";
import { makeTree, sourceFiles } from "../scratch.ts";

const files = sourceFiles(20_000);
const root = makeTree({ ...files, ".gitignore": "dist/\n*.log\n.cache\ncoverage/\n" });
const edited = path.join(root, Object.keys(files)[0] ?? "");

async function record(command: () => void): Promise<void> {
  const recording = await startRecording(root);
  if (recording.kind !== "recording") throw new Error(recording.reason);
  command();
  await recording.finish("command");
}

async function once(job: string, run: () => Promise<unknown>): Promise<void> {
  const start = performance.now();
  await run();
  report(job, formatMs(performance.now() - start));
}

const delay = monitorEventLoopDelay({ resolution: 1 });
delay.enable();
await once("record 20,000 files: first in a process", () => record(() => {}));
await compare("record 20,000 files: warm, no change", { "x-kit": () => record(() => {}) });
await compare("record 20,000 files: warm, one edit", {
  "x-kit": () => record(() => fs.appendFileSync(edited, "// more\n")),
});
report("longest hold of the event loop", formatMs(delay.max / 1e6));
delay.disable();

await record(() => fs.rmSync(path.join(root, "packages/p0"), { recursive: true }));
await once("undo the removal of 1,000 files", () => undoPatch(root));
