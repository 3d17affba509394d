// A link with a secret's name, such as ".env", makes a secret of what it leads to.
import fs from "node:fs";
import { type PathClassifier, pathBelow } from "@x/paths";
import { attempt, realPath } from "@x/paths/internal";
import { joinName } from "./folder-summary.ts";
import type { ProjectContext } from "./project.ts";
import { isTracked } from "./tracked.ts";
import { ownSubfolders, walkFolders } from "./walk-folders.ts";

/** Such links lie beside a package's manifest. A limit keeps the search short in any root. */
const MAX_DEPTH = 4;

/** What such links lead to, from the root, if it is in the project and git does not track it. */
export function linkedSecrets(project: ProjectContext): string[] {
  const { root, summarize, classify } = project;
  const depthOf = (folder: string): number => folder.split("/").length - root.split("/").length;
  const found = new Set<string>();
  for (const [folder, { links }] of walkFolders(summarize, [root], (summary, at) =>
    depthOf(at) < MAX_DEPTH ? ownSubfolders(summary) : [],
  )) {
    for (const name of links) {
      const target = secretBehind(joinName(folder, name), root, classify)?.path;
      const relative = target && pathBelow(root, target);
      if (relative && !isTracked(project, target)) found.add(relative);
    }
  }
  return [...found];
}

/** What one link makes secret, if anything. `classify` judges paths from `top`. */
export function secretBehind(
  link: string,
  top: string,
  classify: PathClassifier,
): { path: string; isFolder: boolean } | undefined {
  const name = pathBelow(top, link) ?? "";
  const path = classify(name) === "secret" ? realPath(link) : undefined;
  if (path === undefined) return undefined;
  const isFolder = attempt(() => fs.lstatSync(path))?.isDirectory() ?? false;
  // ".env" may well be a link to a virtualenv.
  return isFolder && classify(`${name}/`) !== "secret" ? undefined : { path, isFolder };
}
