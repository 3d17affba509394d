import type { ByteString } from "../contract/step.ts";
import { endingOf } from "./line-text.ts";

/** A file seen as lines, which are numbered from 0. No line is copied until it is asked for. */
export class FileLines {
  readonly text: ByteString;
  readonly count: number;
  readonly #starts: number[] = [0];

  constructor(text: ByteString) {
    this.text = text;
    for (let at = text.indexOf("\n"); at !== -1; at = text.indexOf("\n", at + 1)) {
      this.#starts.push(at + 1);
    }
    if (this.#starts.at(-1) !== text.length) this.#starts.push(text.length);
    this.count = this.#starts.length - 1;
  }

  /** A line with its ending, or "" past the end. */
  line(index: number): ByteString {
    return this.slice(index, index + 1);
  }

  slice(from: number, to: number): ByteString {
    const { length } = this.text;
    return this.text.slice(this.#starts[from] ?? length, this.#starts[to] ?? length);
  }

  /** The ending for a line that is added at `index`, or "" if the file has none to copy. */
  endingNear(index: number): ByteString {
    const nearest = Math.min(index, this.count - 1);
    return endingOf(this.line(nearest)) || endingOf(this.line(nearest - 1));
  }
}
