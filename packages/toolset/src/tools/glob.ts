import path from "node:path";
import type { Root } from "@x/fs-confine";
import { escapeLine, pathBelow } from "@x/paths";
import { z } from "zod";
import { MAX_ROWS_LENGTH } from "../limits.ts";
import { findFiles } from "../search/find-files.ts";
import { namePattern } from "../search/name-pattern.ts";
import { Refusal } from "../refusal.ts";
import { defineTool, type Tool } from "../tool.ts";

const MAX_FILES = 500;

export const glob: Tool = defineTool({
  name: "glob",
  readOnly: true,
  description: `Find files by name. * matches within one folder, ** across folders, and {a,b} either: "**/*.{ts,tsx}". Gives up to ${MAX_FILES} paths, sorted and relative to the project root. Skips links that the pattern does not name, and what .gitignore lists, but an ignored folder is listed if you give it as the path.`,
  input: z.strictObject({
    pattern: namePattern.min(1).describe("The glob, relative to path"),
    path: z.string().optional().describe("The folder to look in. Default: the project root"),
  }),
  target: (input) => input.path ?? ".",

  async run({ pattern, path: given = "." }, { root, signal }) {
    await root.stat(`${given || "."}/`);
    const folder = root.resolve(given);
    const below = relativeGlob(pattern, path.resolve(root.path, folder));
    const found = await findFiles(root, folder, below, signal);

    const rows: string[] = [];
    let length = 0;
    for (const [index, file] of [...found.keys()].sort().entries()) {
      if (rows.length === MAX_FILES || length > MAX_ROWS_LENGTH) {
        rows.push(`[${found.size - index} more files match. Narrow the pattern or the path.]`);
        break;
      }
      if (!(await mayBeNamed(root, found.get(file) ?? file))) continue;
      rows.push(escapeLine(file));
      length += escapeLine(file).length + 1;
    }
    const hint = /\*\*|\//.test(pattern)
      ? "To look in an ignored or linked folder, give it as the path."
      : 'Start the pattern with "**/" to look in subfolders.';
    return { ok: true, text: rows.join("\n") || `No files match. ${hint}` };
  },
});

function relativeGlob(pattern: string, folder: string): string {
  const relative = path.isAbsolute(pattern) ? pathBelow(folder, pattern) : pattern;
  if (relative && !relative.split("/").includes("..")) return relative;
  throw new Refusal("INVALID_INPUT", "The pattern must stay below the folder that path names.");
}

/** ripgrep is not confined, so the Root confirms each name. It cannot, for one that is not UTF-8. */
async function mayBeNamed(root: Root, file: string): Promise<boolean> {
  if (root.classOf(`${path.dirname(file)}/`) === "secret") return false;
  return root.stat(file).then(
    () => true,
    (error: { code?: string }) => error.code === "SECRET_PATH" || file.includes("\ufffd"),
  );
}
