// What in a repository may be a sandboxed command's work, and so cannot be taken at its word.
import fs from "node:fs";
import path from "node:path";
import { pathBelow } from "@x/paths";
import { parseJson, readSmallFile } from "@x/paths/internal";
import { z } from "zod";
import type { ProjectContext } from "./project.ts";

const usersSecrets = z.object({ version: z.literal(1), names: z.array(z.string()) });

/** Whether a sandboxed command could have made the repository of this work tree. */
export function couldBeMadeByCommand(project: ProjectContext, workTree: string): boolean {
  if (workTree === project.root) return fs.existsSync(withoutGitMark(project));
  return pathBelow(project.root, workTree) !== undefined;
}

/** An empty file that says a sandboxed command has had the chance to make the root's own `.git`. */
export function withoutGitMark(project: ProjectContext): string {
  return path.join(project.stateFolder, "sandboxed-without-git");
}

/**
 * The secrets that the root's own index named before a command could add to it. The file exists
 * while a line that writes git is running, and stays if that line added one or never ended.
 */
export function usersSecretsFile(project: ProjectContext): string {
  return path.join(project.stateFolder, "tracked-secrets.json");
}

/** Whether a command could have put this name into the index of a work tree. */
export function couldBeIndexedByCommand(
  project: ProjectContext,
  workTree: string,
  name: string,
): boolean {
  if (couldBeMadeByCommand(project, workTree)) return true;
  const file = usersSecretsFile(project);
  if (!fs.existsSync(file)) return false;
  const stored = usersSecrets.safeParse(parseJson(readSmallFile(file))).data;
  return stored?.names.includes(name) !== true;
}
