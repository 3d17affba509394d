import fs from "node:fs";
import os from "node:os";
import path from "node:path";

const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "x-kit-bench-")));
process.env.XDG_STATE_HOME = path.join(scratch, "state");
process.on("exit", () => fs.rmSync(scratch, { recursive: true, force: true }));

/** Makes a folder that holds `files`, and is removed when the benchmark ends. */
export function makeTree(files: Record<string, string | Uint8Array> = {}): string {
  const root = fs.mkdtempSync(path.join(scratch, "tree-"));
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    fs.writeFileSync(path.join(root, name), content);
  }
  return root;
}

/** A project's worth of distinct source files, 20 to a folder and 50 folders to a package. */
export function sourceFiles(count: number, lines = 30): Record<string, string> {
  const entries = Array.from({ length: count }, (_, file): [string, string] => [
    `packages/p${Math.floor(file / 1000)}/src/m${Math.floor(file / 20) % 50}/f${file}.ts`,
    Array.from({ length: lines }, (_, n) => `export const v${file}_${n} = ${n};\n`).join(""),
  ]);
  return Object.fromEntries(entries);
}
