// A link with a secret's name, such as ".env", makes a secret of what it leads to.
import { type PathClassifier, pathBelow } from "@x/paths";
import { realPath } from "@x/paths/internal";
import type { ShellBoundaryOptions } from "../contract.ts";
import { isRealFolder, joinName } from "./folder-summary.ts";
import { openProjectContext } from "./project.ts";
import { isTracked } from "./tracked.ts";
import { ownSubfolders, walkFolders } from "./walk-folders.ts";

/** Such links lie beside a package's manifest. A limit keeps the search short in any root. */
const MAX_DEPTH = 4;

/** Adds what such links lead to, if it is in the project and git does not track it. */
export function withLinkedSecrets<Options extends ShellBoundaryOptions>(
  options: Options,
): Options & { secretPaths: string[] } {
  const project = openProjectContext(options);
  const { root, summarize, classify } = project;
  const depthOf = (folder: string): number => folder.split("/").length - root.split("/").length;
  const found = new Set(options.secretPaths);
  for (const [folder, { links }] of walkFolders(summarize, [root], (summary, at) =>
    depthOf(at) < MAX_DEPTH ? [...summary.secretFolders, ...ownSubfolders(summary)] : [],
  )) {
    for (const name of links) {
      const target = secretBehind(joinName(folder, name), root, classify)?.path;
      const relative = target && pathBelow(root, target);
      if (relative && !isTracked(project, target)) found.add(relative);
    }
  }
  return { ...options, secretPaths: [...found] };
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
  const isFolder = isRealFolder(path);
  // ".env" may well be a link to a virtualenv.
  return isFolder && classify(`${name}/`) !== "secret" ? undefined : { path, isFolder };
}
