import type { ByteString, Hunk, HunkLine } from "../contract/step.ts";
import { trim } from "../match/line-text.ts";
import type { Reader } from "./reader.ts";

/** What a `@@` line says. */
export interface HunkHeader {
  range?: { oldLine: number; oldCount: number; newCount: number };
  text: ByteString;
}

const RANGE = /^@@ *-(\d+)(?:,(\d+))? +\+\d+(?:,(\d+))? *(?:@@|\r?$)/;

export function parseHunkHeader(line: ByteString): HunkHeader {
  const match = RANGE.exec(line);
  if (match === null) {
    // Models write placeholders for the numbers, such as "@@ ... @@" and "@@ -x,y +x,y @@".
    const text = trim(line.replace(/^@@(?: ?(?:\.\.\.|-[\w,?.]+ \+[\w,?.]+)? ?@@)?/, ""));
    return { text: text === "..." ? "" : trim(text.replace(/ @@$/, "")) };
  }
  const [oldLine, oldCount, newCount] = [match[1], match[2] ?? 1, match[3] ?? 1].map(Number);
  return {
    range: { oldLine: oldLine ?? 0, oldCount: oldCount ?? 0, newCount: newCount ?? 0 },
    text: trim(line.slice(match[0].length)),
  };
}

/** An empty line counts, since editors and models drop the space of a blank context line. */
export function isBodyLine(line: ByteString): boolean {
  return isBare(line) || " +-".includes(line.charAt(0)) || line.startsWith("\\ ");
}

export function isBare(line: ByteString): boolean {
  return line === "" || line === "\r";
}

/** Reads the next `length` lines, which must be body lines, as a hunk. */
export function readHunkBody(reader: Reader, length: number, header: HunkHeader): Hunk {
  const hunk: Hunk = { lines: [] };
  for (let left = length; left > 0; left--) {
    const line = reader.next();
    const previous = hunk.lines.at(-1);
    if (isBare(line)) hunk.lines.push({ mark: " ", text: `${line}\n` });
    else if (line[0] !== "\\") {
      hunk.lines.push({ mark: line[0] as HunkLine["mark"], text: `${line.slice(1)}\n` });
    } else if (previous?.text.endsWith("\n")) {
      previous.text = previous.text.slice(0, -1);
      hunk.atEnd = hunk.statesLastNewline = true;
    }
  }
  if (hunk.lines.length === 0) {
    if (reader.isDone) throw reader.cutOff("a hunk has no lines");
    throw reader.invalid(`a hunk has no lines. Each must start with " ", "-" or "+".`);
  }

  const { range } = header;
  const hasOldLines = hunk.lines.some((line) => line.mark !== "+");
  // An empty old range is numbered by the line before it. If the count is wrong, so may that be.
  if (range && hasOldLines) hunk.start = Math.max(0, range.oldLine - 1);
  else if (range?.oldCount === 0) hunk.start = range.oldLine;
  return hunk;
}

/** How many body lines lie ahead, up to `stopsAt`. Empty lines at the end are only spacing. */
export function measureBody(reader: Reader, stopsAt: (ahead: number) => boolean): number {
  const left = reader.lines.length - reader.index;
  let length = 0;
  while (length < left && isBodyLine(reader.peek(length)) && !stopsAt(length)) length++;
  while (length > 0 && isBare(reader.peek(length - 1))) length--;
  return length;
}
