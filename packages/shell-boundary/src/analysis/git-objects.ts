import path from "node:path";
import type { GitUse } from "../programs/usage.ts";
import { pathBelow } from "@x/paths";
import { readSmallFile } from "@x/paths/internal";
import { findRepository } from "../project/repository.ts";
import { namesContent } from "../project/tracked.ts";
import { joinName } from "../project/folder-summary.ts";
import { walkFolders } from "../project/walk-folders.ts";
import { literal } from "../words/arg.ts";
import { nameFilter } from "../words/wildcard.ts";
import { credentialAmong } from "./credentials.ts";
import { classAt, judgePath, type CommandSite } from "./paths.ts";
import { type Reading, addFinding } from "./reading.ts";

/** Secrets that may be in the history although they are no longer on disk. */
const USUAL_SECRETS = [
  ".env",
  ".env.local",
  ".npmrc",
  "credentials.json",
  "id_rsa",
  "a.pem",
  "a.key",
];

/** Judges the ways in which git can print a secret without being given its path. */
export function judgeGitObjects(reading: Reading, site: CommandSite, git: GitUse): void {
  const { project } = reading;
  const { text, folder } = site;
  if (folder === undefined || pathBelow(project.root, folder) === undefined) return;
  const keys = reading.isSandboxed ? undefined : git.printsSettings;
  const credential = keys && credentialAmong(project, folder, keys);
  if (credential) addFinding(reading, "prints-credential", text, { path: credential });
  // Git marks a secret by its path from the top, and inside a compared folder it has another.
  const compare = (file: string): void =>
    void judgePath(reading, site, { arg: literal(file), access: "read", reach: {} });
  if (git.printsContents && git.objects.length > 1 && (git.skipsIndex || !findRepository(folder))) {
    git.objects.forEach(compare);
  }
  for (const object of git.objects) {
    const name = /^(?::\d:|(?:[^:{]|\{[^}]*\})*:)(.+)/s.exec(object)?.[1];
    if (name === undefined) continue;
    const base = /^\.\.?\//.test(name) ? folder : (findRepository(folder)?.workTree ?? folder);
    const file = path.join(base, name);
    if (classAt(reading, file) === "secret" || project.classify(path.basename(file)) === "secret") {
      addFinding(reading, "touches-secret", text, { path: object });
    } else if (pathBelow(project.root, file) === undefined && git.printsContents) {
      addFinding(reading, "path-outside", text, { path: object });
    } else if (git.printsContents && git.objects.length > 1) compare(file);
  }
  if (!git.printsContents || git.effect !== "reads") return;

  const hashes = git.objects
    .flatMap((object) => object.replace(/:.*/s, "").split(/\.{2,3}/))
    .filter((object) => /(?:^|-g)[\da-f]{4,64}(?:\^\{\w*\})*$/i.test(object));
  if (hashes.length > 0) reading.budget("commands", 50);
  if (hashes.length > 0 && namesContent(project, folder, hashes)) {
    addFinding(reading, "names-by-hash", text);
  }
  const attributes = git.printsNoLines ? undefined : unmaskingAttributes(reading);
  if (attributes !== undefined) {
    addFinding(reading, "attributes-show-secret", text, { path: attributes });
  }
}

/** A project's own attributes outrank the ones that keep git from printing secrets. */
function unmaskingAttributes({ project, budget }: Reading): string | undefined {
  const secrets = new Set(USUAL_SECRETS);
  const files: string[] = [];
  for (const [folder, summary] of walkFolders(project.summarize, [project.root])) {
    budget("folders");
    for (const name of summary.secretFiles) secrets.add(name);
    if (summary.hasAttributes) files.push(joinName(folder, ".gitattributes"));
  }
  const unmasks = (line: string): boolean => {
    if (!/\s!?diff(?:[=\s]|$)/.test(line) || line.startsWith("#")) return false;
    const [pattern = ""] = line.split(/\s/, 1);
    if (/^(?:"|\[attr\])/.test(pattern)) return true;
    const isSecret = project.classify(pattern.replace(/^\//, "").replaceAll("*", "a")) === "secret";
    return isSecret || [...secrets].some(nameFilter([path.basename(pattern)], true));
  };
  const file = files.find((each) =>
    readSmallFile(each)
      .split("\n")
      .some((line) => unmasks(line.trim())),
  );
  return file && pathBelow(project.root, file);
}
