// Turns a view into mounts of real folders, and makes those folders in scratch.
import fs from "node:fs";
import path from "node:path";
import { pathBelow } from "@x/paths";
import { attempt } from "@x/paths/internal";
import { type Bind, mountAt, outermostFirst, type ViewMount } from "../view/mount.ts";
import type { View } from "../view/view.ts";
import type { KeeperMount } from "./bubblewrap.ts";

/**
 * `later` are the paths outside the root at which a command may get a mount of its own. No command
 * may be running, but earlier ones may have left anything in scratch.
 */
export function furnish(view: View, later: readonly string[], hasOverlays: boolean): KeeperMount[] {
  const { scratch, plan } = view;
  const made = (...names: string[]): string => makeFolder(scratch, path.join(...names));
  const usable = plan.mounts.filter(
    (mount) => hasOverlays || mount.kind !== "cache" || mount.withoutOverlay !== "left-out",
  );
  const mounts = outermostFirst([...usable, ...placeSettings(view, usable)]);
  for (const { path: at } of mounts) {
    const part = scratchPart(mounts, path.dirname(at));
    const point = part && path.join(made(part), path.basename(at));
    if (point && fs.lstatSync(point, { throwIfNoEntry: false })?.isSymbolicLink()) fs.rmSync(point);
  }
  return withScratchPins(mounts, later).map((mount): KeeperMount => {
    if (mount.kind === "scratch") {
      return { kind: "writable", path: mount.path, source: made(mount.part) };
    }
    if (mount.kind !== "cache") return mount;
    const { path: at, source } = mount;
    if (!hasOverlays) return { kind: "read-only", path: at, source };
    const name = `caches/${plan.mounts.indexOf(mount)}`;
    return {
      kind: "overlay",
      path: at,
      source,
      upper: made(name, "upper"),
      work: made(name, "work"),
    };
  });
}

/** Without overlays: the folders that take the place of caches, for a command that may download. */
export function standInsForCaches({ scratch, plan }: View): Required<Bind>[] {
  return plan.mounts.flatMap((mount, index) =>
    mount.kind === "cache" && mount.withoutOverlay === "read-only-offline"
      ? [{ kind: "writable", path: mount.path, source: makeFolder(scratch, `stand-ins/${index}`) }]
      : [],
  );
}

/** Makes a folder in scratch. A link on the way is removed, since a mount would follow it on the host. */
function makeFolder(scratch: string, part: string): string {
  let folder = scratch;
  for (const name of part.split("/")) {
    folder = path.join(folder, name);
    const stats = fs.lstatSync(folder, { throwIfNoEntry: false });
    if (stats?.isDirectory()) fs.chmodSync(folder, 0o700);
    else {
      fs.rmSync(folder, { force: true });
      fs.mkdirSync(folder, 0o700);
    }
  }
  return folder;
}

/** A copy in scratch can be changed, as by `npm config set`. Any other is mounted over its original. */
function placeSettings({ scratch, plan }: View, mounts: ViewMount[]): ViewMount[] {
  // Once a command has run, a path in scratch may hold its links, and must not be written through.
  const isNew = !fs.existsSync(path.join(scratch, "settings"));
  fs.mkdirSync(path.join(scratch, "settings"), { recursive: true });
  return plan.settings.flatMap(({ path: at, content }, index): ViewMount[] => {
    const part = scratchPart(mounts, at);
    const source = path.join(scratch, part ?? `settings/${index}`);
    if (isNew) {
      fs.mkdirSync(path.dirname(source), { recursive: true });
      fs.writeFileSync(source, content);
    }
    return part === undefined ? [{ kind: "read-only", path: at, source }] : [];
  });
}

/**
 * Makes a mount point of each scratch folder that leads to a mount, since those cannot be renamed.
 * Otherwise a command could move the project's parent, and find the project where nothing is covered.
 */
function withScratchPins(mounts: ViewMount[], later: readonly string[]): ViewMount[] {
  const pins: ViewMount[] = [];
  // A cache can be written anyway, and each mount slows every command's start.
  const guarded = mounts.flatMap((mount) => (mount.kind === "cache" ? [] : [mount.path]));
  for (const start of [...guarded, ...later]) {
    for (let at = path.dirname(start); at !== "/"; at = path.dirname(at)) {
      const part = scratchPart(mounts, at);
      if (part !== undefined) pins.push({ kind: "scratch", path: at, part });
    }
  }
  return outermostFirst([...pins, ...mounts]);
}

function scratchPart(mounts: ViewMount[], file: string): string | undefined {
  const mount = mountAt(mounts, file);
  if (mount?.kind !== "scratch") return undefined;
  return path.join(mount.part, pathBelow(mount.path, file) ?? "");
}

/** The kernel gives an overlay's work folder mode 0, which would stop its owner's `rm -r`. */
export function openWorkFolders(mounts: readonly KeeperMount[]): void {
  for (const mount of mounts) {
    if (mount.kind === "overlay") attempt(() => fs.chmodSync(`${mount.work}/work`, 0o700));
  }
}
