import type { Root } from "@x/fs-confine";
import { fileStamp } from "@x/paths/internal";

/** What tells whether a file is still the one that the model saw. */
export type Version = { hash: string } | { stamp: string };

/** Each file as the model last saw it, by resolved root-relative path. */
export class SeenFiles {
  readonly #entries = new Map<string, { version: Version | undefined; tick: number }>();
  #clock = 0;

  /** `hash` is null for a file that the model deleted. */
  wrote(path: string, hash: string | null): void {
    this.#entries.set(path, { version: hash === null ? undefined : { hash }, tick: ++this.#clock });
  }

  forgetAllBut(paths: Set<string>): void {
    for (const path of this.#entries.keys()) if (!paths.has(path)) this.#entries.delete(path);
  }

  /**
   * Call this before reading, and what it returns once the model is sure to get the text. A read
   * that overlaps one of the model's own writes then cannot put the older version back.
   */
  startRead(path: string): (version: Version) => void {
    const tick = ++this.#clock;
    return (version) => {
      if ((this.#entries.get(path)?.tick ?? 0) < tick) this.#entries.set(path, { version, tick });
    };
  }

  /** Compares a file with what the model saw. Read the file first: a later look could miss a change. */
  async compare(
    root: Root,
    path: string,
    hashNow: () => string | Promise<string>,
  ): Promise<"unread" | "same" | "changed"> {
    const version = this.#entries.get(path)?.version;
    if (version === undefined) return "unread";
    const isSame =
      "hash" in version
        ? version.hash === (await hashNow())
        : version.stamp === fileStamp(await root.stat(path));
    return isSame ? "same" : "changed";
  }
}
