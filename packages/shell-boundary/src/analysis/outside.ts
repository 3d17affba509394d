// Which paths beyond the root are no concern, because of what the sandbox makes of them.
import fs from "node:fs";
import path from "node:path";
import { pathBelow } from "@x/paths";
import { attempt, entriesOf } from "@x/paths/internal";
import { TEMP_FOLDERS } from "@x/sandbox/internal";
import type { PathUse } from "../programs/usage.ts";
import type { ProjectContext } from "../project/project.ts";
import { createTracer } from "../project/tracer.ts";
import type { Reading } from "./reading.ts";

/** The sandbox has a /proc of its own, in which these are plain files that hold nothing private. */
export const PROC_FACTS =
  /^\/proc\/(?:cpuinfo|meminfo|loadavg|uptime|version|self\/(?:cgroup|cmdline|limits|mountinfo|mounts|stat|statm|status))$/;

/** Whether a sandboxed command may use this real path, which is outside the root, unasked. */
export function isWithinSandbox(reading: Reading, real: string, use: PathUse): boolean {
  if (!reading.isSandboxed) return false;
  const { access, reach } = use;
  if (access === "write" || access === "move" || access === "delete") return false;
  if (reading.project.view.shows(real)) return true;
  // Such as the "/api/users" of a route, or the "/" of "--base /".
  return real === "/" ? access === "maybe" && reach === undefined : !exists(firstBelow("", real));
}

/**
 * Whether a real path is in the sandbox's own /tmp. One that means something on the host is not:
 * the command would get another file than its author had in mind, or none.
 */
export function isScratch({ isSandboxed, project }: Reading, real: string): boolean {
  const { view, root, home } = project;
  if (!isSandboxed || view.scratchPath(real) === undefined) return false;
  if (TEMP_FOLDERS.includes(real)) return true;
  const top = firstBelow(TEMP_FOLDERS.find((each) => pathBelow(each, real)) ?? "", real);
  if ([root, home].some((folder) => pathBelow(top, folder) !== undefined)) return false;
  return [top, real].every((file) => !exists(file) || exists(view.scratchPath(file) ?? ""));
}

/** Where this process finds what a sandboxed command has at a path. */
export function onHost({ view }: ProjectContext, absolute: string): string {
  const kept = view.scratchPath(absolute);
  return kept !== undefined && exists(kept) ? kept : absolute;
}

/** The names that a sandboxed command finds in a real folder: in /tmp, none that only the host has. */
export function namesInSandbox({ view }: ProjectContext, folder: string): string[] | undefined {
  const kept = view.scratchPath(folder);
  if (kept === undefined) return attempt(() => fs.readdirSync(folder));
  const ways = view.plan.mounts.flatMap(
    (each) => pathBelow(folder, each.path)?.split("/", 1) ?? [],
  );
  return [...new Set([...entriesOf(kept).map(({ name }) => name), ...ways.filter(Boolean)])];
}

/** Resolves a working directory that a command has made in the sandbox's own /tmp. */
export function scratchCwd(
  project: ProjectContext,
  requested = ".",
): { kind: "resolved"; cwd: string } | undefined {
  const trace = createTracer("/", (file) => onHost(project, file));
  const { path: cwd } = trace(path.resolve(project.root, requested));
  const kept = project.view.scratchPath(cwd);
  return kept !== undefined && fs.existsSync(`${kept}/.`) ? { kind: "resolved", cwd } : undefined;
}

/** The path of the first name below `folder` on the way to `file`. */
function firstBelow(folder: string, file: string): string {
  const end = file.indexOf("/", folder.length + 1);
  return end < 0 ? file : file.slice(0, end);
}

export function exists(file: string): boolean {
  return attempt(() => fs.lstatSync(file, { throwIfNoEntry: false })) !== undefined;
}
