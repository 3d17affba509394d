import { isUtf8 } from "node:buffer";
import nodeFs from "node:fs";
import path from "node:path";
import { errnoError } from "./errno.ts";

/** How many links one path may pass through. Linux stops at the same number. */
export const MAX_SYMLINK_HOPS = 40;

export interface TraceOptions {
  fs?: Pick<typeof nodeFs, "lstatSync" | "readlinkSync">;
  /** Offers another spelling for a name that is missing from `folder`. */
  respell?: (folder: string, name: string) => string | undefined;
}

export interface Trace {
  /** Where the path leads, free of links. With `error`, it is only how far the trace got. */
  path: string;
  /** The links that were followed, each by its own location. */
  links: string[];
  /** Why the trace stopped short: a loop, or a name or link that could not be read. */
  error?: Error;
  /** Whether the path, or the link that it ends in, closes with "/", "." or "..". */
  wantsFolder: boolean;
  /** Set when the OS would give up on the way, as it does for "missing/../a" and "file/". */
  deadEnd?: "ENOENT" | "ENOTDIR";
}

const SEPARATOR = path.sep === "/" ? "/" : /[\\/]/;

/**
 * Follows an absolute path one name at a time, as the OS would, and keeps going where names do not
 * exist yet. It reports a failure instead of throwing, so a caller can tell where it happened.
 */
export function tracePath(absolute: string, { fs = nodeFs, respell }: TraceOptions = {}): Trace {
  const trace: Trace = { path: "", links: [], wantsFolder: false };
  const pending: string[] = [];
  const queue = (target: string): void => {
    const { root } = path.parse(target);
    if (root !== "") trace.path = path.resolve(root);
    for (const name of target.slice(root.length).split(SEPARATOR).reverse()) pending.push(name);
  };
  // The path is normal already, and path.join would scan all of it again for each name.
  const below = (name: string): string =>
    trace.path + (trace.path.endsWith(path.sep) ? "" : path.sep) + name;
  const examine = (name: string): nodeFs.Stats | undefined =>
    fs.lstatSync(below(name), { throwIfNoEntry: false });

  // The names past the last real folder, and what the first of them is.
  const unreal: string[] = [];
  let obstacle: "ENOENT" | "ENOTDIR" = "ENOENT";
  queue(absolute);
  try {
    for (let name = pending.pop(); name !== undefined; name = pending.pop()) {
      if (unreal.length > 0 && (obstacle === "ENOTDIR" || name === ".."))
        trace.deadEnd ??= obstacle;
      trace.wantsFolder = name === "" || name === "." || name === "..";
      if (name === "" || name === ".") continue;
      if (name === "..") {
        if (unreal.pop() === undefined) trace.path = path.dirname(trace.path);
        continue;
      }
      if (unreal.length > 0) {
        unreal.push(name);
        continue;
      }
      let stats = examine(name);
      const respelled = stats ? undefined : respell?.(trace.path, name);
      if (respelled !== undefined) stats = examine((name = respelled));

      const here = below(name);
      if (stats?.isSymbolicLink()) {
        if (trace.links.push(here) > MAX_SYMLINK_HOPS) throw errnoError("ELOOP");
        const target = fs.readlinkSync(here);
        // Decoding damaged such a target, so following the text would not lead where the OS goes.
        if (target.includes("\ufffd") && !isUtf8(fs.readlinkSync(here, "buffer"))) {
          throw errnoError("EILSEQ");
        }
        queue(target);
        continue;
      }
      if (stats?.isDirectory()) {
        trace.path = here;
      } else {
        unreal.push(name);
        obstacle = stats ? "ENOTDIR" : "ENOENT";
      }
    }
    if (unreal.length > 0) trace.path = below(unreal.join(path.sep));
  } catch (error) {
    trace.error = error as Error;
  }
  return trace;
}
