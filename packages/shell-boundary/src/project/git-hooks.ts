import fs from "node:fs";
import path from "node:path";
import { attempt, entriesOf, readSmallFile } from "@x/paths/internal";
import { gitSettings, pathSetting } from "./git-settings.ts";
import type { ProjectContext } from "./project.ts";
import { findRepository } from "./repository.ts";

export interface GitHook {
  /** When git runs it, such as "pre-push". */
  event: string;
  /** It is the script that `git lfs install` writes, and nothing more. */
  isLfs: boolean;
}

/**
 * The hooks that a client runs. Other files in the folder are samples, helpers or a server's.
 * "pre-auto-gc" is left out, since a line that a rule takes outside starts no automatic gc.
 */
const EVENT =
  /^(?:applypatch-msg|(?:pre|post)-(?:applypatch|commit)|pre-(?:merge-commit|rebase|push)|(?:prepare-)?commit-msg|post-(?:checkout|merge|rewrite|index-change)|reference-transaction|sendemail-validate)$/;

/** The lines of git-lfs's hooks. The text of the complaint differs between its versions. */
const LFS_LINE =
  /^(?:#!\/bin\/sh|git lfs [a-z-]+ "\$@"|command -v git-lfs >\/dev\/null 2>&1 \|\| \{ (?:echo|printf) >&2 (?:"[^"`$]*" ?)+; exit 2; \}|)$/;

/** The hooks that git has in a canonical folder: files, and since git 2.54 settings too. */
export function gitHooks(project: ProjectContext, folder: string): GitHook[] {
  const repository = findRepository(folder);
  if (repository === undefined) return [];
  const settings = gitSettings(project, folder);
  const hooksFolder =
    pathSetting(settings, "core.hookspath", repository.workTree, project.home) ??
    `${repository.commonDir}/hooks`;
  const files = entriesOf(hooksFolder).flatMap(({ name }) => {
    const file = path.join(hooksFolder, name);
    if (!EVENT.test(name) || !isExecutable(file)) return [];
    return { event: name, isLfs: isLfsHook(readSmallFile(file)) };
  });
  const configured = settings.filter(({ key, value }) => /^hook\..+\.event$/.test(key) && value);
  return [...files, ...configured.map(({ value }) => ({ event: value, isLfs: false }))];
}

export function isLfsHook(script: string): boolean {
  const lines = script.split("\n");
  return lines[0] === "#!/bin/sh" && lines.length > 2 && lines.every((line) => LFS_LINE.test(line));
}

function isExecutable(file: string): boolean {
  return attempt(() => fs.accessSync(file, fs.constants.X_OK) ?? true) ?? false;
}
