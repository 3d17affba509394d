import path from "node:path";
import type { Root } from "@x/fs-confine";
import { confinementOf } from "@x/fs-confine/internal";
import { escapeLine, pathBelow } from "@x/paths";
import picomatch from "picomatch";
import { z } from "zod";
import { resolve } from "../resolve.ts";
import { ignoreArgs } from "../search/ignore-args.ts";
import { ripgrep } from "../search/ripgrep.ts";
import { defineTool, Refusal, type Tool } from "../tool.ts";

const MAX_FILES = 500;
const MAX_OUTPUT_LENGTH = 60_000;
/** Each further star multiplies the time that a failing match can take. */
const MAX_STARS = 10;

export const glob: Tool = defineTool({
  name: "glob",
  readOnly: true,
  description: `Find files by name. * matches within one folder, ** across folders, and {a,b} either: "**/*.{ts,tsx}". Gives up to ${MAX_FILES} paths, sorted and relative to the project root. Skips links and what .gitignore lists, but an ignored folder is listed if you give it as the path.`,
  input: z.strictObject({
    pattern: z
      .string()
      .min(1)
      .max(1000)
      .refine(
        (text) => text.split(/\*+/).length <= MAX_STARS + 1,
        `may have at most ${MAX_STARS} wildcards`,
      )
      .describe("The glob, relative to path"),
    path: z.string().optional().describe("The folder to look in. Default: the project root"),
  }),
  target: (input) => input.path ?? ".",

  async run({ pattern, path: given = "." }, { root, signal }) {
    await root.stat(`${given || "."}/`);
    const folder = resolve(root, given);
    const isMatch = compile(pattern, path.resolve(root.path, folder));
    const prefix = folder === "." ? "./" : `./${folder}/`;
    const confinement = confinementOf(root);
    const isInSecretFolder = (file: string): boolean =>
      confinement.classOf(path.join(root.path, file, "../")) === "secret";

    const found: string[] = [];
    let pending = "";
    await ripgrep(root, {
      args: ["--files", ...(await ignoreArgs(root, folder, signal))],
      path: folder,
      signal,
      onText(text) {
        const files = (pending + text).split("\0");
        pending = files.pop() ?? "";
        for (const file of files) if (isMatch(file.slice(prefix.length))) found.push(file.slice(2));
        return true;
      },
    });

    const rows: string[] = [];
    let length = 0;
    for (const [index, file] of found.sort().entries()) {
      if (rows.length === MAX_FILES || length > MAX_OUTPUT_LENGTH) {
        rows.push(`[${found.length - index} more files match. Narrow the pattern or the path.]`);
        break;
      }
      if (isInSecretFolder(file) || !(await isReallyInside(root, file))) continue;
      rows.push(escapeLine(file));
      length += file.length;
    }
    const hint = pattern.includes("**")
      ? "To look in an ignored or linked folder, give it as the path."
      : 'Start the pattern with "**/" to look in subfolders.';
    return { ok: true, text: rows.join("\n") || `No files match. ${hint}` };
  },
});

function compile(pattern: string, folder: string): (path: string) => boolean {
  const relative = path.isAbsolute(pattern) ? pathBelow(folder, pattern) : pattern;
  if (!relative || relative.split("/").includes("..")) {
    throw new Refusal("INVALID_INPUT", "The pattern must stay below the folder that path names.");
  }
  // Parentheses, bars and "!" mean themselves, as in "app/(admin)". picomatch would read a regex.
  const literal = relative.replace(/(?<!\\)[()|+]/g, "\\$&");
  return picomatch(literal, { dot: true, noextglob: true, nonegate: true, posix: true });
}

/** ripgrep is not confined, so the Root confirms each name. It cannot, for one that is not UTF-8. */
function isReallyInside(root: Root, file: string): Promise<boolean> {
  return root.stat(file).then(
    () => true,
    (error: { code?: string }) => error.code === "SECRET_PATH" || file.includes("\ufffd"),
  );
}
