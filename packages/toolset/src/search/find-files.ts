import fs from "node:fs";
import path from "node:path";
import type { Root } from "@x/fs-confine";
import { attempt } from "@x/paths/internal";
import { ignoreArgs } from "./ignore-args.ts";
import { compileGlob, globChoices } from "./name-pattern.ts";
import { ripgrep } from "./ripgrep.ts";

/**
 * The files below `folder` that match a glob: each one's root-relative path as the glob spells it,
 * and as it really is. A link counts only where the glob names it without a wildcard, so no loop
 * is followed. The paths come from ripgrep, which is not confined: confirm them with the Root.
 */
export async function findFiles(
  root: Root,
  folder: string,
  glob: string,
  signal: AbortSignal | undefined,
): Promise<Map<string, string>> {
  const isMatch = compileGlob(glob);
  const found = new Map<string, string>();
  /** Where each known folder really is, by its path from `folder`. Both end in "/", or are "". */
  const folders = new Map<string, string>();
  const base = asPrefix(folder);

  async function list(spelled: string, real: string): Promise<void> {
    const prefix = asPrefix(real);
    folders.set(spelled, prefix);
    await eachFile(root, real, signal, (file) => {
      const below = file.slice(prefix.length);
      if (isMatch(spelled + below)) found.set(base + spelled + below, file);
      let parent = parentOf(below);
      for (; !folders.has(spelled + parent); parent = parentOf(parent)) {
        folders.set(spelled + parent, prefix + parent);
      }
    });
  }

  /** Follows the links that one part of a glob without braces names. */
  async function followLinks(parts: string[], index: number): Promise<void> {
    const names = namesIn(parts[index] ?? "");
    if (names.length === 0) return;
    const leadsHere = compileGlob([...parts.slice(0, index), "*"].join("/"));
    const candidates = [...folders]
      .filter(([parent]) => leadsHere(`${parent}name`))
      .flatMap(([parent, real]) => names.map((name) => [parent + name, real + name] as const));
    for (const [spelled, place] of candidates) {
      if (folders.has(`${spelled}/`) || found.has(base + spelled)) continue;
      const entry = attempt(() =>
        fs.lstatSync(path.join(root.path, place), { throwIfNoEntry: false }),
      );
      // ripgrep names no folder that holds only links.
      if (entry?.isDirectory()) folders.set(`${spelled}/`, `${place}/`);
      const target = entry?.isSymbolicLink() ? await follow(root, place) : undefined;
      if (target?.stats.isFile() && isMatch(spelled)) found.set(base + spelled, target.real);
      if (target?.stats.isDirectory() && index < parts.length - 1) {
        await list(`${spelled}/`, target.real);
      }
    }
  }

  const choices = globChoices(glob);
  await list("", folder);
  for (const choice of choices) {
    const parts = choice.replace(/^(?:\.\/)+/, "").split("/");
    for (const index of parts.keys()) await followLinks(parts, index);
  }
  return found;
}

async function eachFile(
  root: Root,
  folder: string,
  signal: AbortSignal | undefined,
  onFile: (file: string) => void,
): Promise<void> {
  let pending = "";
  await ripgrep(root, {
    args: ["--files", ...(await ignoreArgs(root, folder, signal))],
    path: folder,
    signal,
    onText(text) {
      const files = (pending + text).split("\0");
      pending = files.pop() ?? "";
      for (const file of files) onFile(file.slice("./".length));
      return true;
    },
  });
}

/** The name that one part of a glob spells out, if it does, in both Unicode forms. */
function namesIn(part: string): string[] {
  const name = part.replace(/\\(.)/g, "$1");
  return /[*?]|^\.{0,2}$/.test(name)
    ? []
    : [...new Set([name.normalize("NFC"), name.normalize("NFD")])];
}

/** Where a link leads, unless that is nowhere, outside or secret. */
async function follow(
  root: Root,
  link: string,
): Promise<{ real: string; stats: fs.Stats } | undefined> {
  try {
    return { real: root.resolve(link), stats: await root.stat(link) };
  } catch {
    return undefined;
  }
}

function asPrefix(folder: string): string {
  return folder === "." ? "" : `${folder}/`;
}

/** The folder above a file or a folder, with its closing "/". */
function parentOf(entry: string): string {
  return entry.slice(0, entry.lastIndexOf("/", entry.length - 2) + 1);
}
