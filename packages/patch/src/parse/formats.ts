import type { Reader } from "./reader.ts";

export type Format = "unified" | "envelope" | "search-replace";

export const FENCE: RegExp = /^(?:`{3,}|~{3,})/;
export const SEARCH: RegExp = /^(<{5,9}) ?SEARCH>?[ \t\r]*$/;

/** The format whose opening line the reader is at, if any. */
export function formatAt(reader: Reader): Format | undefined {
  const line = reader.peek();
  if (/^[ \t]*\*\*\* Begin Patch/.test(line)) return "envelope";
  if (SEARCH.test(line)) return "search-replace";
  return /^diff --(?:git|cc|combined) /.test(line) || isFileHeader(reader) ? "unified" : undefined;
}

/** Whether a `---` line and a `+++` line are `ahead` of the reader. */
export function isFileHeader(reader: Reader, ahead = 0): boolean {
  return reader.peek(ahead).startsWith("--- ") && reader.peek(ahead + 1).startsWith("+++ ");
}

/** Passes over one line of prose. A change in another format is never taken for prose. */
export function skipProse(reader: Reader): void {
  const isOrphan = /^\*\*\* (?:Add|Update|Delete) File:/.test(reader.peek());
  if (formatAt(reader) !== undefined || isOrphan) {
    throw reader.invalid(
      "this change is outside the patch, or in another format. Write all changes in one format.",
    );
  }
  reader.next();
}
