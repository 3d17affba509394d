import { showLine, trim } from "../match/line-text.ts";
import type { Reader } from "./reader.ts";

export type Format = "unified" | "envelope" | "search-replace";

export const FENCE: RegExp = /^(?:`{3,}|~{3,})/;
export const SEARCH: RegExp = /^(<{5,9}) ?SEARCH>?[ \t\r]*$/;

/** A line that opens a section, a hunk or a block, in our formats or their dialects. */
const MARKER = /^(?:\*\*\* (?:Add|Update|Delete) File:|@@(?: |$)|[<-]{5,9} ?SEARCH\b)/;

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

/** Passes over one line of prose. What looks like part of a change is never taken for prose. */
export function skipProse(reader: Reader): void {
  const line = trim(reader.peek());
  const isHeader = line.startsWith("--- ") && trim(reader.peek(1)).startsWith("+++ ");
  if (formatAt(reader) !== undefined || isHeader || MARKER.test(line)) {
    throw reader.invalid(
      `${showLine(line)} starts a change that is outside the patch, indented, or in another format. Write all changes in one format, with no indent.`,
    );
  }
  reader.next();
}
