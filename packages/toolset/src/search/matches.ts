import path from "node:path";
import { type Root, ToolError } from "@x/fs-confine";
import { confinementOf } from "@x/fs-confine/internal";
import { escapeLine } from "@x/paths";
import { LineScanner, nonTextKind } from "../lines.ts";
import { ripgrep, type Search } from "./ripgrep.ts";

const MAX_LINE_BYTES = 300;
/** How much of a long line is shown before its match. */
const LEAD_BYTES = 100;

/** For each file, the matching lines, and the byte of each at which its first match starts. */
export type Matches = Map<string, Map<number, number>>;

/** A line of ripgrep's output: a match, or its notice about a binary file. */
const MATCH =
  /\.\/([^\0]*?)(?:\0(\d+):(\d+):|\0?: (?:binary file matches|WARNING: stopped))[^\n]*\n/y;

/** Finds where a pattern matches, in up to `limit` lines. No secret is counted or named. */
export async function findMatches(
  root: Root,
  search: Omit<Search, "onText"> & { pattern: string; limit: number },
): Promise<{ matches: Matches; isCut: boolean }> {
  const confinement = confinementOf(root);
  const matches: Matches = new Map();
  let count = 0;
  let pending = "";
  await ripgrep(root, {
    ...search,
    args: [
      ...search.args,
      `--regexp=${search.pattern}`,
      `--max-count=${search.limit + 1}`,
      "--crlf",
      "--with-filename",
      "--line-number",
      "--column",
      // Only positions are wanted. The text comes from `showMatches`.
      "--max-columns=1",
    ],
    onText(text) {
      pending += text;
      for (let record = MATCH.exec(pending); record; record = MATCH.exec(pending)) {
        pending = pending.slice(MATCH.lastIndex);
        MATCH.lastIndex = 0;
        const [, file = "", line, column] = record;
        if (confinement.classOf(path.join(root.path, file)) === "secret") continue;
        if (line === undefined && matches.has(file)) continue;
        if (++count > search.limit) return false;
        const lines = matches.get(file) ?? new Map<number, number>();
        matches.set(file, lines.set(Number(line ?? 1), Number(column ?? 1) - 1));
      }
      return true;
    },
  });
  return { matches, isCut: count > search.limit };
}

/**
 * Reads one file's matching lines through the Root. So even if ripgrep was led elsewhere by a link
 * that was swapped in, no outside byte is shown.
 */
export async function showMatches(
  root: Root,
  file: string,
  lines: Map<number, number>,
): Promise<string[]> {
  const rows: string[] = [];
  const startOf = (number: number): number | undefined => {
    const column = lines.get(number);
    return column && (column < MAX_LINE_BYTES - LEAD_BYTES ? 0 : column - LEAD_BYTES);
  };
  const scanner = new LineScanner({
    maxBytes: MAX_LINE_BYTES,
    startOf,
    onLine: ({ number, bytes, isCut }) => {
      const text = `${startOf(number) ? "…" : ""}${bytes.toString()}${isCut ? "…" : ""}`;
      rows.push(`${escapeLine(file)}:${number}:${text}`);
    },
  });
  try {
    for await (const chunk of root.readChunks(file)) {
      const kind = scanner.count === 0 ? nonTextKind(chunk) : undefined;
      if (kind) return [`${escapeLine(file)}: matches, but is ${kind}`];
      scanner.push(chunk);
      if (rows.length === lines.size) return rows;
    }
    scanner.finish();
  } catch (error) {
    if (!(error instanceof ToolError)) throw error;
    if (file.includes("\ufffd")) return [`${escapeLine(file)}: matches, but its name is not UTF-8`];
  }
  return rows;
}
