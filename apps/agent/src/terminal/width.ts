import widthOf from "fast-string-width";

/** The start of a line on which later rows hang: its indentation, and any list marker. */
const LEAD = /^\s*(?:(?:[-*•]|\d+[.)]) +)?/;

/** Shortens a line to `columns`. */
export function cutToWidth(line: string, columns: number): string {
  const characters = Array.from(line.slice(0, columns * 4));
  if (line.length <= columns * 4 && widthOf(line) <= columns) return line;
  characters.splice(columns - 1);
  while (widthOf(characters.join("")) >= columns) characters.pop();
  return `${characters.join("")}…`;
}

/** Breaks text at words as it streams in. Fenced code is left whole, so that it can be copied. */
export class WordWrap {
  readonly #columns: () => number;
  /** The last word so far, with the spaces before it. More of it may come. */
  #held = "";
  #firstRow = "";
  #column = 0;
  #isCode = false;

  constructor(columns: () => number) {
    this.#columns = columns;
  }

  /** Gives what can be printed now. */
  push(text: string): string {
    const pieces: string[] = (this.#held + text).match(/\n|[^\S\n]+\S*|\S+/g) ?? [];
    const last = pieces.at(-1) ?? "\n";
    // Chinese or Japanese may go on for a paragraph without a space.
    this.#held = last === "\n" || last.length > this.#columns() ? "" : (pieces.pop() ?? "");
    return pieces.map((piece) => this.#place(piece)).join("");
  }

  /** Gives the rest, and starts afresh. */
  end(): string {
    const rest = this.#place(this.#held);
    [this.#held, this.#firstRow, this.#column, this.#isCode] = ["", "", 0, false];
    return rest;
  }

  #place(piece: string): string {
    if (piece === "\n") {
      if (/^\s*```/.test(this.#firstRow)) this.#isCode = !this.#isCode;
      [this.#firstRow, this.#column] = ["", 0];
      return piece;
    }
    const columns = this.#columns();
    if (this.#firstRow.length < columns) this.#firstRow += piece;
    const indent = " ".repeat(Math.min(LEAD.exec(this.#firstRow)?.[0].length ?? 0, columns / 2));
    const fits = this.#column + widthOf(piece) <= columns;
    if (fits || this.#isCode || this.#column <= indent.length || !/^\s/.test(piece)) {
      // The terminal itself breaks a word that is longer than a row.
      this.#column = ((this.#column + widthOf(piece) - 1) % columns) + 1;
      return piece;
    }
    if (piece.trim() === "") return "";
    const row = indent + piece.trimStart();
    this.#column = ((widthOf(row) - 1) % columns) + 1;
    return `\n${row}`;
  }
}
