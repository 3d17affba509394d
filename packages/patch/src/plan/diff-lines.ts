import { createRequire } from "node:module";
import type * as Diff from "diff";
import type { ByteString, HunkLine } from "../contract/step.ts";

const CONTEXT = 3;

/** The hunks that turn one text into another. Past `deadline`, they replace the changed part whole. */
export function diffLines(oldText: ByteString, newText: ByteString, deadline: number): ByteString {
  const lines = compare(splitLines(oldText), splitLines(newText), deadline);
  const hunks: ByteString[] = [];
  let [oldLine, newLine] = [0, 0];
  let counted = 0;
  for (const [start, end] of hunkRanges(lines)) {
    // What lies between two hunks is context, and so counts on both sides.
    oldLine += start - counted;
    newLine += start - counted;
    const body = lines.slice(start, end);
    const oldCount = body.filter(({ mark }) => mark !== "+").length;
    const newCount = body.filter(({ mark }) => mark !== "-").length;
    hunks.push(`@@ -${range(oldLine, oldCount)} +${range(newLine, newCount)} @@\n`);
    for (const { mark, text } of body) {
      hunks.push(
        text.endsWith("\n") ? mark + text : `${mark}${text}\n\\ No newline at end of file\n`,
      );
    }
    oldLine += oldCount;
    newLine += newCount;
    counted = end;
  }
  return hunks.join("");
}

function compare(from: ByteString[], to: ByteString[], deadline: number): HunkLine[] {
  const shortest = Math.min(from.length, to.length);
  let [head, tail] = [0, 0];
  while (head < shortest && from[head] === to[head]) head++;
  while (head + tail < shortest && from.at(-1 - tail) === to.at(-1 - tail)) tail++;
  const [removed, added] = [from.slice(head, from.length - tail), to.slice(head, to.length - tail)];

  const marked = (mark: HunkLine["mark"], texts: ByteString[]): HunkLine[] =>
    texts.map((text) => ({ mark, text }));
  const isTrivial =
    removed.length === 0 || added.length === 0 || removed.length + added.length === 2;
  const timeout = deadline - Date.now();
  const parts =
    isTrivial || timeout <= 0 ? undefined : loadDiff().diffArrays(removed, added, { timeout });
  const middle = parts?.map((part) =>
    marked(part.added ? "+" : part.removed ? "-" : " ", part.value),
  );
  return [
    marked(" ", from.slice(0, head)),
    ...(middle ?? [marked("-", removed), marked("+", added)]),
    marked(" ", from.slice(from.length - tail)),
  ].flat();
}

function hunkRanges(lines: HunkLine[]): [start: number, end: number][] {
  const ranges: [number, number][] = [];
  for (const [index, { mark }] of lines.entries()) {
    if (mark === " ") continue;
    const [start, end] = [
      Math.max(0, index - CONTEXT),
      Math.min(lines.length, index + CONTEXT + 1),
    ];
    const last = ranges.at(-1);
    if (last && start <= last[1]) last[1] = end;
    else ranges.push([start, end]);
  }
  return ranges;
}

function range(linesBefore: number, count: number): string {
  return count === 1 ? `${linesBefore + 1}` : `${linesBefore + Math.sign(count)},${count}`;
}

function splitLines(text: ByteString): ByteString[] {
  return text === "" ? [] : text.split(/(?<=\n)/);
}

/** `plan.diff` is a plain getter and most plans never use it, so this is neither static nor async. */
function loadDiff(): typeof Diff {
  return createRequire(import.meta.url)("diff") as typeof Diff;
}
