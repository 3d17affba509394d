import path from "node:path";

/** Whether `target` is `root` or lies below it, by spelling alone: no link is followed. */
export function isWithin(root: string, target: string): boolean {
  const relative = path.relative(root, target);
  return relative !== ".." && !relative.startsWith(`..${path.sep}`) && !path.isAbsolute(relative);
}

/** {@link isWithin}, with the arguments the other way round. */
export function isPathInside(target: string, parent: string): boolean {
  return isWithin(parent, target);
}

/**
 * The part of `target` below `root`, with "/" between names: "" for the root itself, and
 * `undefined` when it is outside. Both must be absolute and normalized, which makes this far
 * cheaper than {@link isWithin}.
 */
export function pathBelow(root: string, target: string): string | undefined {
  if (target === root) return "";
  const prefix = root.endsWith(path.sep) ? root : root + path.sep;
  if (!target.startsWith(prefix)) return undefined;
  const below = target.slice(prefix.length);
  return path.sep === "/" ? below : below.replaceAll(path.sep, "/");
}
