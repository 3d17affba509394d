import { quote } from "@x/paths";
import { type Hunk, newLines, oldLines, type Step, toBytes } from "../contract/step.ts";
import { isBlank, showLine, trim } from "../match/line-text.ts";
import { FENCE, formatAt, skipProse } from "./formats.ts";

import type { Reader } from "./reader.ts";
import { type FileHeader, readFileHeader, refuseUnshownChange } from "./unified-header.ts";
import { isUnfinished, readUnifiedHunk, type UnifiedHunk } from "./unified-hunk.ts";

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
  const wrapper: Wrapper = { isFenced: false };
  const steps: Step[] = [];
  while (!reader.isDone && formatAt(reader) !== "unified") skipWrapping(reader, wrapper);
  while (!reader.isDone) {
    const header = readFileHeader(reader);
    const hunks: Hunk[] = [];
    skipToNextPart(reader, wrapper, undefined);
    while (reader.peek().startsWith("@@")) {
      const read = readUnifiedHunk(reader, header.isGit);
      hunks.push(read.hunk);
      skipToNextPart(reader, wrapper, read);
    }
    steps.push(...toSteps(reader, header, hunks));
  }
  return steps;
}

/** The Markdown fence or shell heredoc that the diff is in. */
interface Wrapper {
  isFenced: boolean;
  heredocEnd?: string | undefined;
}

/** Moves to the next hunk or file, and refuses if `previous` seems to have lost some lines. */
function skipToNextPart(reader: Reader, wrapper: Wrapper, previous: UnifiedHunk | undefined): void {
  const endsMidLine = reader.isDone && reader.endsMidLine;
  while (!reader.isDone && isBlank(reader.peek())) reader.next();
  const stop = reader.index;
  const isClosed = FENCE.test(reader.peek()) || trim(reader.peek()) === wrapper.heredocEnd;
  const isWhole = isClosed || previous?.counts === "met";

  let isCommitMessage = false;
  while (!reader.isDone && formatAt(reader) !== "unified") {
    const line = reader.peek();
    if (line.startsWith("@@") && !isCommitMessage) break;
    isCommitMessage ||= /^(?:From|commit) [0-9a-f]{40}/.test(line);
    const isProse = /^(?:-- ?|-{3,})\r?$/.test(line) || (isWhole && /^[+-] \S/.test(line));
    if (/^[+-]/.test(line) && !isProse && !isCommitMessage) {
      reader.index = stop;
      throw reader.invalid(
        `${showLine(reader.peek())} leaves the changes from ${showLine(line)} on outside any hunk. Start a hunk with "@@", and each of its lines with " ", "-" or "+".`,
      );
    }
    skipWrapping(reader, wrapper);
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

function skipWrapping(reader: Reader, wrapper: Wrapper): void {
  const line = reader.peek();
  refuseUnshownChange(reader);
  if (line.startsWith("@@ -"))
    throw reader.invalid(`a hunk has no "---" and "+++" lines above it.`);
  if (FENCE.test(line)) wrapper.isFenced = !wrapper.isFenced;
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
