import path from "node:path";
import type { Root } from "@x/fs-confine";
import { confinementOf, toToolError } from "@x/fs-confine/internal";

/** A model's path, root-relative and free of links: the one name that a file is remembered by. */
export function resolve(root: Root, given: string): string {
  try {
    const { absPath } = confinementOf(root).locate(given, { access: "read", follow: true });
    return path.relative(root.path, absPath) || ".";
  } catch (error) {
    throw toToolError(error, given);
  }
}
