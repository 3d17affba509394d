import path from "node:path";
import { refusal } from "./errors.ts";
import type { FileSystem } from "./file-system.ts";

export const NON_ASCII = /[^\0-\x7f]/;

/** Linux's own limit on a path. Every real one is far shorter. */
const MAX_PATH_BYTES = 4096;

/** Refuses text that cannot name a file at all. */
export function checkSpelling(given: string): void {
  if (typeof given !== "string")
    throw refusal("INVALID_PATH", typeof given, "a path must be a string");
  if (given.length > MAX_PATH_BYTES / 3 && Buffer.byteLength(given) > MAX_PATH_BYTES) {
    const shown = `${given.slice(0, 60)}...`;
    throw refusal("ENAMETOOLONG", shown, `file name too long (over ${MAX_PATH_BYTES} bytes)`);
  }
  if (given.includes("\0")) throw refusal("INVALID_PATH", given, "a path cannot hold a NUL byte");
}

/** Refuses a leading "~", which would be taken for a folder of that name. */
export function checkNoTilde(given: string, hint: string): void {
  if (given !== "~" && !given.startsWith("~/")) return;
  throw refusal("INVALID_PATH", given, `"~" is not expanded. ${hint}`);
}

/** Whether Unicode can encode the same text another way, as it can an accent. */
export function hasOtherSpelling(text: string): boolean {
  return NON_ASCII.test(text) && (text !== text.normalize("NFC") || text !== text.normalize("NFD"));
}

/** For a name that is missing from `folder`, the one entry that differs only in its encoding. */
export function equivalentName(fs: FileSystem, folder: string, name: string): string | undefined {
  if (!hasOtherSpelling(name)) return undefined;
  let names: string[];
  try {
    if (fs.lstatSync(path.join(folder, name), { throwIfNoEntry: false })) return undefined;
    names = fs.readdirSync(folder);
  } catch {
    return undefined; // A folder that cannot be listed offers no other spelling.
  }
  const composed = name.normalize();
  const matches = names.filter((other) => other.normalize() === composed);
  return matches.length === 1 ? matches[0] : undefined;
}
