import { z } from "zod";
import { resolve } from "../resolve.ts";
import { ignoreArgs } from "../search/ignore-args.ts";
import { findMatches, showMatches } from "../search/matches.ts";
import { defineTool, Refusal, type Tool } from "../tool.ts";

const MAX_MATCHES = 200;

export const grep: Tool = defineTool({
  name: "grep",
  readOnly: true,
  description: `Search file contents with a regular expression, in ripgrep's syntax and one line at a time: escape ( [ { . with a backslash, and start with (?i) to ignore case. Gives up to ${MAX_MATCHES} lines as path:line:text. Skips secrets, links, binaries and what .gitignore lists, but an ignored folder is searched if you give it as the path.`,
  input: z.strictObject({
    pattern: z
      .string()
      .min(1)
      .max(10_000)
      .regex(/^[^\0]*$/, "must not hold a NUL")
      .describe("The regular expression"),
    path: z.string().optional().describe("A file or folder to search. Default: the whole project"),
  }),
  target: (input) => input.path ?? ".",

  async run({ pattern, path: given = "." }, { root, signal }) {
    const stats = await root.stat(given);
    if (!stats.isFile() && !stats.isDirectory()) {
      throw new Refusal("SPECIAL_FILE", "Only a regular file or a folder can be searched.");
    }
    const path = resolve(root, given);
    const args = stats.isFile() ? [] : await ignoreArgs(root, path, signal);
    const search = { pattern, path, args, limit: MAX_MATCHES, signal };
    const { matches, isCut } = await findMatches(root, search);
    const rows: string[] = [];
    for (const [file, lines] of [...matches].sort(([a], [b]) => (a < b ? -1 : 1))) {
      rows.push(...(await showMatches(root, file, lines)));
    }
    if (isCut)
      rows.push(
        `[Stopped at ${MAX_MATCHES} matches, and there are more. Narrow the pattern or the path.]`,
      );
    return { ok: true, text: rows.join("\n") || "No matches." };
  },
});
