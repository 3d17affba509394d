import { quote } from "@x/paths";
import { type Hunk, newLines, oldLines, type Step, toBytes } from "../contract/step.ts";
import { isBlank, showLine, trim } from "../match/line-text.ts";
import { FENCE, formatAt, skipProse } from "./formats.ts";
import { mentionsOtherFile } from "./path-in-prose.ts";
import type { Reader } from "./reader.ts";
import { type FileHeader, readFileHeader, refuseUnshownChange } from "./unified-header.ts";
import { isUnfinished, readUnifiedHunk, type UnifiedHunk } from "./unified-hunk.ts";

/** What tools and models write between one hunk and whatever is next. */
const SEPARATOR = /^(?:diff |Index: |={4}|\*\*\* End |\.\.\.\s*$)/;

/**
 * Reads unified and git diffs:
 *
 *     diff    = { prose | file }
 *     file    = ( "diff --git" fields [ names ] | names ) { hunk }
 *     names   = "--- " old  "+++ " new
 *     hunk    = "@@" [ ranges "@@" ] [ heading ]  { (" " | "-" | "+") line | "\ No newline" }
 *
 * Prose is passed over, but never a line that looks like part of a change.
 */
export function parseUnified(reader: Reader): Step[] {
  const wrapper: Wrapper = { isFenced: false, isCommitMessage: false };
  const steps: Step[] = [];
  while (!reader.isDone && formatAt(reader) !== "unified") skipWrapping(reader, wrapper);
  while (!reader.isDone) {
    const header = readFileHeader(reader);
    const hunks: Hunk[] = [];
    wrapper.isCommitMessage = false;
    skipToNextPart(reader, wrapper, header.path, undefined);
    while (reader.peek().startsWith("@@")) {
      const read = readUnifiedHunk(reader, header.isGit);
      hunks.push(read.hunk);
      skipToNextPart(reader, wrapper, header.path, read);
    }
    steps.push(...toSteps(reader, header, hunks));
  }
  return steps;
}

/** What is around the diff: a Markdown fence, a shell heredoc or a commit. */
interface Wrapper {
  isFenced: boolean;
  /** A commit's message may look like changes, and lasts until its first file. */
  isCommitMessage: boolean;
  heredocEnd?: string | undefined;
}

/** Moves to the next hunk or file, and refuses if `previous` seems to have lost some lines. */
function skipToNextPart(
  reader: Reader,
  wrapper: Wrapper,
  path: string,
  previous: UnifiedHunk | undefined,
): void {
  const endsMidLine = reader.isDone && reader.endsMidLine;
  const hunkEnd = reader.index;
  while (!reader.isDone && isBlank(reader.peek())) reader.next();
  const stop = reader.index;
  const isClosed = FENCE.test(reader.peek()) || trim(reader.peek()) === wrapper.heredocEnd;
  const mayBeList = isClosed || (previous?.counts === "met" && stop > hunkEnd);
  const mayLackMarks = !isClosed && previous !== undefined && isOpenEnded(previous, wrapper);

  while (!reader.isDone && formatAt(reader) !== "unified") {
    const line = reader.peek();
    if (line.startsWith("@@") && !wrapper.isCommitMessage) break;
    const isListItem = mayBeList && !wrapper.isFenced && /^[+-] \S/.test(line);
    const isProse = isListItem || wrapper.isCommitMessage || /^(?:-- ?|-{3,})\r?$/.test(line);
    if (/^[+-]/.test(line) && !isProse) {
      reader.index = stop;
      throw reader.invalid(
        `${showLine(reader.peek())} leaves the changes from ${showLine(line)} on outside any hunk. Start a hunk with "@@", and each of its lines with " ", "-" or "+".`,
      );
    }
    skipWrapping(reader, wrapper);
  }
  const skipped = reader.lines.slice(stop, reader.index);
  const [first] = skipped;
  if (mayLackMarks && first !== undefined && !SEPARATOR.test(first)) {
    reader.index = stop;
    throw reader.invalid(
      `${showLine(first)} ends a hunk that seems to go on. Start each of its lines with " ", "-" or "+", or make its counts right.`,
    );
  }
  const rival =
    reader.peek().startsWith("@@") && skipped.find((line) => mentionsOtherFile(line, path));
  if (rival) {
    throw reader.invalid(
      `${showLine(rival)} seems to name another file than ${quote(path)}. Put "--- a/PATH" and "+++ b/PATH" above this hunk.`,
    );
  }
  if (!reader.isDone || previous === undefined) return;

  const lastLine = reader.lines.at(-1) ?? "";
  if (reader.endsMidLine && stop < reader.index && /^(?:@|diff(?: -|$))/.test(lastLine)) {
    throw reader.cutOff("the text stops in a header");
  }
  if (isClosed) return;
  if (isUnfinished(previous, endsMidLine)) {
    throw reader.cutOff("the last hunk has fewer lines than its header says, or changes nothing");
  }
  const mayGoOn = endsMidLine || previous.counts !== "met";
  if (wrapper.isFenced && mayGoOn && previous.hunk.lines.at(-1)?.mark !== " ") {
    throw reader.cutOff("the code fence is never closed");
  }
}

/** Whether a line without a mark after this hunk is more likely the hunk's own than prose. */
function isOpenEnded({ hunk, counts }: UnifiedHunk, { isFenced }: Wrapper): boolean {
  return hunk.lines.at(-1)?.mark !== " " && (counts === "short" || (isFenced && counts !== "met"));
}

function skipWrapping(reader: Reader, wrapper: Wrapper): void {
  const line = reader.peek();
  refuseUnshownChange(reader);
  if (FENCE.test(line)) wrapper.isFenced = !wrapper.isFenced;
  wrapper.isCommitMessage ||= /^(?:From|commit) [0-9a-f]{40}/.test(line);
  if (wrapper.isCommitMessage && formatAt(reader) === undefined) return void reader.next();
  if (line.startsWith("@@ -"))
    throw reader.invalid(`a hunk has no "---" and "+++" lines above it.`);
  wrapper.heredocEnd = /<<-? ?["']?(\w+)/.exec(line)?.[1] ?? wrapper.heredocEnd;
  skipProse(reader);
}

function toSteps(reader: Reader, header: FileHeader, hunks: Hunk[]): Step[] {
  const { path, renamedFrom, executable, blobId } = header;
  const isMove = renamedFrom !== undefined && !header.isGit;
  if (header.needsHunks && hunks.length === 0 && (!isMove || reader.isDone)) {
    throw reader.cutOff(`${quote(path)} has a header and no hunk`);
  }
  if (header.action === "delete") {
    // With an id and no hunks, git is deleting a file that it knows to be empty.
    return [{ kind: "delete", path, hunks: hunks.length > 0 || blobId ? hunks : undefined }];
  }
  if (header.action === "create") {
    if (hunks.some((hunk) => oldLines(hunk).length > hunk.lines.filter(isEmptyContext).length)) {
      throw reader.invalid(`${quote(path)} is new, so each of its lines must start with "+".`);
    }
    return [
      { kind: "create", path, content: toBytes(hunks.flatMap(newLines).join("")), executable },
    ];
  }
  const steps: Step[] =
    renamedFrom === undefined ? [] : [{ kind: "rename", from: renamedFrom, path }];
  if (hunks.length > 0 || executable !== undefined) {
    steps.push({ kind: "hunks", path, hunks, executable, blobId });
  }
  return steps;
}

function isEmptyContext({ mark, text }: Hunk["lines"][number]): boolean {
  return mark === " " && text === "\n";
}
