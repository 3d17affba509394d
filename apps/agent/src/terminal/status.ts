import { stripVTControlCharacters, styleText } from "node:util";
import { escapeLine } from "@x/paths";
import { cutToWidth } from "./width.ts";

const FRAMES = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const ERASE_ROW = "\x1b[2K";
const FRAME_MS = 80;
const MAX_OUTPUT_ROWS = 5;
const MAX_OUTPUT_LENGTH = 4000;

/**
 * The rows at the bottom that come and go: a command's last lines, and a spinner. The spinner in
 * @clack/prompts exits on Ctrl-C, which must only interrupt.
 */
export class Status {
  readonly #stream: NodeJS.WriteStream;
  #timer: NodeJS.Timeout | undefined;
  #output = "";
  #rowCount = 0;

  constructor(stream: NodeJS.WriteStream) {
    this.#stream = stream;
  }

  /** `label` gets the seconds that have passed. */
  start(label: (seconds: number) => string): void {
    this.stop();
    if (!this.#stream.isTTY || process.env.TERM === "dumb") return;
    const startedAt = Date.now();
    this.#timer = setInterval(() => {
      const ms = Date.now() - startedAt;
      const frame = FRAMES[Math.floor(ms / FRAME_MS) % FRAMES.length];
      this.#draw([...this.#lastLines(), `${frame} ${label(Math.floor(ms / 1000))}`]);
    }, FRAME_MS).unref();
  }

  addOutput(text: string): void {
    this.#output = (this.#output + text).slice(-MAX_OUTPUT_LENGTH);
  }

  stop(): void {
    clearInterval(this.#timer);
    this.#output = "";
    if (this.#rowCount > 0) this.#draw([]);
  }

  #lastLines(): string[] {
    const count = Math.min(MAX_OUTPUT_ROWS, (this.#stream.rows || 24) - 2);
    const lines = plainLines(this.#output);
    return lines.slice(Math.max(0, lines.length - count)).map((line) => `  ${line}`);
  }

  #draw(lines: string[]): void {
    const stream = this.#stream;
    // Row by row: tmux takes "erase below" in the top row for "clear", and saves the screen.
    const erase = `\r${ERASE_ROW}${`\x1b[A${ERASE_ROW}`.repeat(Math.max(0, this.#rowCount - 1))}`;
    // A row that wrapped would not be counted, and so would stay behind.
    const rows = lines.map((line) =>
      styleText("dim", cutToWidth(line, (stream.columns || 80) - 1), { stream }),
    );
    stream.write(erase + rows.join("\n"));
    this.#rowCount = rows.length;
  }
}

/** A command's output without colours or empty lines, and safe to print. */
export function plainLines(output: string): string[] {
  return stripVTControlCharacters(output)
    .split(/[\r\n]/)
    .filter((line) => line.trim() !== "")
    .map((line) => escapeLine(line.replaceAll("\t", "  ")));
}
