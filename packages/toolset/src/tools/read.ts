import { createHash } from "node:crypto";
import { Readable } from "node:stream";
import type { Root } from "@x/fs-confine";
import { escapeLine } from "@x/paths";
import { cleanedGitSettings, fileStamp, isSettled } from "@x/paths/internal";
import { z } from "zod";
import { MAX_ROWS_LENGTH } from "../limits.ts";
import { type Line, LineScanner } from "../lines.ts";
import { resolveInProject } from "../missing-path.ts";
import { BinaryFile, textChunks } from "../text-chunks.ts";
import { Refusal } from "../refusal.ts";
import { defineTool, type Tool } from "../tool.ts";

const MAX_LINES = 2000;
const MAX_LINE_BYTES = 4000;
/** A smaller file is always known by its hash, which a `touch` or a checkout leaves as it is. */
const MIN_STAMPED_BYTES = 64 * 1024;
/** A larger file cannot be edited, so it is not read to its end just to be hashed or counted. */
const MAX_HASHED_BYTES = 256 * 1024 * 1024;

export const read: Tool = defineTool({
  name: "read",
  readOnly: true,
  description: `Read a text file of the project, or one that a command left in /tmp. Each line comes after its number and a tab, which are not part of the file. One call shows up to ${MAX_LINES} lines; use view_range for the rest. Read a file before you overwrite it, and again after a command has changed it.`,
  input: z.strictObject({
    file_path: z.string().min(1).describe("Path relative to the project root"),
    view_range: z
      .array(z.int())
      .length(2)
      .refine(([first = 0, last = 0]) => first >= 1 && (last === -1 || last >= first), {
        error: "expected [first, last], with first at least 1, and last at least first or -1",
      })
      .optional()
      .describe("[first, last] line, counted from 1 and inclusive. A last of -1 means the end"),
  }),
  target: (input) => input.file_path,

  async run({ file_path, view_range: [first = 1, last = -1] = [] }, { root, shell, seen, signal }) {
    const inScratch = shell.openScratchFile(file_path);
    const path = inScratch ? file_path : resolveInProject(root, shell, file_path);
    const remember = seen.startRead(path);
    const stats = inScratch ? undefined : await root.stat(file_path);
    const isLargePart = stats && last !== -1 && stats.size > MIN_STAMPED_BYTES;
    const stamp = isLargePart && isSettled(stats) ? { stamp: fileStamp(stats) } : undefined;
    const hash =
      stats && !stamp && stats.size <= MAX_HASHED_BYTES ? createHash("sha256") : undefined;
    const page = new Page(first, last === -1 ? Infinity : last);
    const scanner = new LineScanner({
      maxBytes: MAX_LINE_BYTES,
      startOf: (number) => (page.wants(number) ? 0 : undefined),
      onLine: (line) => page.add(line),
    });

    let total: number | undefined;
    try {
      let [isAtEnd, size] = [true, 0];
      const source = inScratch ?? withoutCredentials(root, path) ?? root.readChunks(file_path);
      for await (const chunk of textChunks(source, (bytes) => hash?.update(bytes))) {
        signal?.throwIfAborted();
        scanner.push(chunk, () => page.hasAll);
        size += chunk.length;
        isAtEnd = !page.hasAll && !(size > MAX_HASHED_BYTES && page.isComplete);
        if (!isAtEnd && !hash) break;
      }
      if (isAtEnd) scanner.finish();
      if (isAtEnd) total = scanner.count;
    } catch (error) {
      throw error instanceof BinaryFile ? notText(path) : error;
    }
    if (total !== undefined && first > Math.max(total, 1)) {
      const length = `${escapeLine(path)} has ${total} lines`;
      throw new Refusal("INVALID_INPUT", `${length}, so there is no line ${first}.`);
    }
    const version = hash ? { hash: hash.digest("hex") } : stamp;
    return { ok: true, text: page.render(total), onDelivered: () => version && remember(version) };
  },
});

/** Git's settings may hold a token, such as one in a remote's URL. */
function withoutCredentials(root: Root, path: string): Readable | undefined {
  const cleaned = cleanedGitSettings(`${root.path}/${path}`);
  return cleaned === undefined ? undefined : Readable.from([Buffer.from(cleaned)]);
}

function notText(path: string): Refusal {
  const advice = "To replace it, delete it with apply_patch first";
  return new Refusal(
    "NOT_TEXT",
    `${escapeLine(path)} is a binary file, which cannot be shown or edited. ${advice}.`,
  );
}

/** The lines that one call shows, and the notes that go below them. */
class Page {
  readonly #first: number;
  readonly #last: number;
  readonly #rows: string[] = [];
  readonly #notes = new Set<string>();
  #length = 0;

  constructor(first: number, last: number) {
    this.#first = first;
    this.#last = last;
  }

  get #next(): number {
    return this.#first + this.#rows.length;
  }

  /** Whether every line that was asked for is here. */
  get hasAll(): boolean {
    return this.#next > this.#last;
  }

  get isComplete(): boolean {
    return this.hasAll || this.#rows.length >= MAX_LINES || this.#length >= MAX_ROWS_LENGTH;
  }

  wants(number: number): boolean {
    return number === this.#next && !this.isComplete;
  }

  add({ number, text, byteLength, isCut, isLossy }: Line): void {
    const row = `${number}\t${text}${isCut ? "…" : ""}`;
    this.#rows.push(row);
    this.#length += row.length - text.length + byteLength + 1;
    if (text.includes("\r")) {
      this.#notes.add("This file has a CR without an LF, which does not count as a line break.");
    }
    if (isCut) {
      this.#notes.add(
        `A line that ends in … is cut at ${MAX_LINE_BYTES} bytes. grep shows any part of it.`,
      );
    } else if (isLossy) {
      this.#notes.add(
        "This file is not UTF-8, so some bytes appear as \ufffd. To keep them, use edit and leave them out of old_string.",
      );
    }
  }

  /** `total` is unknown for a file that was not read to its end. */
  render(total?: number): string {
    if (total === 0) return "[The file is empty.]";
    const notes = [...this.#notes];
    if (this.#next <= Math.min(this.#last, total ?? Infinity)) {
      const shown = `Lines ${this.#first}-${this.#next - 1}${total ? ` of ${total}` : ""}`;
      const last = this.#last === Infinity ? -1 : this.#last;
      notes.push(`${shown}. Continue with view_range [${this.#next}, ${last}].`);
    }
    return [...this.#rows, ...notes.map((note) => `[${note}]`)].join("\n");
  }
}
