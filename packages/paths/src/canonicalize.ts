import path from "node:path";
import { tracePath } from "./trace.ts";
import { isWithin } from "./within.ts";

/**
 * Gives the link-free form of a path, whose last names need not exist. A dangling link is followed
 * too, and ".." means the parent of wherever the links before it led.
 *
 * Rejects with the system's error when a name cannot be examined, with ELOOP for a loop, and with
 * EILSEQ for a link whose target is not UTF-8.
 */
export async function canonicalize(abs: string): Promise<string> {
  return canonicalizeSync(abs);
}

/** {@link canonicalize}, for callers that judge many paths in a row. */
export function canonicalizeSync(abs: string): string {
  const trace = tracePath(path.isAbsolute(abs) ? abs : path.resolve(abs));
  if (trace.error !== undefined) throw trace.error;
  return trace.path;
}

/**
 * Finds the first of `roots` that holds `target`, which must be canonical, and returns it as it
 * was written. The roots are resolved afresh on each call.
 */
export async function containingRoot(
  roots: readonly string[],
  target: string,
): Promise<string | undefined> {
  return roots.find((root) => isWithin(canonicalizeSync(path.resolve(root)), target));
}
