import type { ByteString } from "../contract/step.ts";
import type { FileLines } from "./file-lines.ts";
import { indentOf, trim, WORDS } from "./line-text.ts";

/** An anchor that occurs more often than this tells nothing apart, so only its first line counts. */
const MAX_OCCURRENCES = 64;

/** How far a heading reaches in a file that neither indents nor leaves a blank line. */
const MAX_FLAT_LINES = 200;

/** The lines that an anchor heads: from the anchor itself up to, but without, `end`. */
export interface Section {
  start: number;
  end: number;
}

/** Finds the `@@ text` lines of a patch in one file. Each index is built when first needed. */
export class Anchors {
  readonly #file: FileLines;
  readonly #ends = new Map<number, number>();
  #byText: Map<ByteString, number[]> | undefined;
  #byWord: Map<ByteString, number[]> | undefined;

  constructor(file: FileLines) {
    this.#file = file;
  }

  /** The lines that the last of the anchors could mean. None, if one of them is missing. */
  lines(anchors: readonly ByteString[]): number[] {
    let starts: number[] | undefined;
    for (const anchor of anchors) {
      const lines = this.#linesWith(trim(anchor));
      if (starts === undefined) starts = lines;
      else if (starts.length > MAX_OCCURRENCES) starts = after(lines, starts[0] ?? 0);
      else starts = [...new Set(starts.flatMap((at) => lines[firstAtLeast(lines, at + 1)] ?? []))];
    }
    return starts ?? [];
  }

  /** The section below each of {@link lines}. */
  sections(anchors: readonly ByteString[]): Section[] {
    const starts = this.lines(anchors);
    if (starts.length > MAX_OCCURRENCES) return [{ start: starts[0] ?? 0, end: this.#file.count }];
    return starts.map((start) => {
      const end = this.#ends.get(start) ?? sectionEnd(this.#file, start);
      this.#ends.set(start, end);
      return { start, end };
    });
  }

  /** Whole lines if there are any. Otherwise part of a line, as "def run" is of "def run(a):". */
  #linesWith(anchor: ByteString): number[] {
    const byText = (this.#byText ??= this.#index((line) => [trim(line)]));
    const known = byText.get(anchor);
    if (known) return known;
    const byWord = (this.#byWord ??= this.#index((line) => new Set(line.match(WORDS))));
    const [rarest = []] = (anchor.match(WORDS) ?? [])
      .map((word) => byWord.get(word) ?? [])
      .sort((a, b) => a.length - b.length);
    const lines = rarest.filter((index) => this.#file.line(index).includes(anchor));
    byText.set(anchor, lines);
    return lines;
  }

  #index(keysOf: (line: ByteString) => Iterable<ByteString>): Map<ByteString, number[]> {
    const lines = new Map<ByteString, number[]>();
    for (let index = 0; index < this.#file.count; index++) {
      for (const key of keysOf(this.#file.line(index))) {
        const known = lines.get(key);
        if (known) known.push(index);
        else lines.set(key, [index]);
      }
    }
    return lines;
  }
}

/** Enough of the lines after `line` to tell whether there are too many. */
function after(sorted: readonly number[], line: number): number[] {
  const first = firstAtLeast(sorted, line + 1);
  return sorted.slice(first, first + MAX_OCCURRENCES + 1);
}

/** The index of the first number that is not below `least`, in a sorted list. */
export function firstAtLeast(sorted: readonly number[], least: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((sorted[middle] ?? least) < least) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * A section runs to the anchor's next sibling: a line that is indented no deeper, and that follows
 * a deeper or blank line or opens with the same sign, as "[b]" does after "[a]".
 */
function sectionEnd(file: FileLines, start: number): number {
  const depth = indentOf(file.line(start)).length;
  const sign = /^[^\w\x80-\xff]/.exec(trim(file.line(start)))?.[0];
  let hasBody = false;
  let isAfterBreak = false;
  for (let index = start + 1; index < file.count; index++) {
    const line = file.line(index);
    const text = trim(line);
    if (text === "") isAfterBreak ||= hasBody;
    else if (indentOf(line).length > depth) hasBody = isAfterBreak = true;
    else if (/^[)\]{}]/.test(text) && indentOf(line).length === depth) continue;
    else if (isAfterBreak || text[0] === sign || index - start >= MAX_FLAT_LINES) return index;
    else hasBody = true;
  }
  return file.count;
}
