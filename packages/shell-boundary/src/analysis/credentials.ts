// Files that are secret, or not, by what they hold. In the sandbox, git's settings hold no login.
import { pathBelow } from "@x/paths";
import { cleanedGitSettings, readSmallFile, withoutGitCredentials } from "@x/paths/internal";
import { gitSettings } from "../project/git-settings.ts";
import type { ProjectContext } from "../project/project.ts";
import { isTracked } from "../project/tracked.ts";

/** Npm's logins. One that is taken from a variable, as in "${NPM_TOKEN}", gives nothing away. */
const NPM_LOGIN =
  /(?:_auth|token|password|secret|\bkey)\w*(?:\[\])?\s*=(?![ \t]*"?\$\{\w+\??\}"?\s*$)|:\/\/[^\s/]*@/im;

/** Whether a file is git's settings, with a credential in it. */
export function holdsGitCredential(file: string): boolean {
  return cleanedGitSettings(file) !== undefined;
}

/** The file that holds a credential in one of the settings that `keys` selects. */
export function credentialAmong(
  project: ProjectContext,
  folder: string,
  keys: RegExp,
): string | undefined {
  const origin = gitSettings(project, folder).find(({ key, value }) => {
    const line = `${key} = ${value}`;
    return keys.test(key) && withoutGitCredentials(line) !== line;
  })?.origin;
  return origin && (pathBelow(project.root, origin) ?? origin);
}

/** Many projects commit an `.npmrc` of plain settings, which need not stop a search. */
export function isPlainNpmrc(project: ProjectContext, file: string): boolean {
  if (!file.endsWith("/.npmrc")) return false;
  // The host may have named it as a secret itself.
  if (project.pathOptions.secretPaths?.some((rule) => rule.includes("npmrc"))) return false;
  if (project.classify(`${pathBelow(project.root, file)?.slice(0, -6)}-`) === "secret")
    return false;
  const text = readSmallFile(file);
  const isRead = text !== "" && !text.includes("\0");
  return isRead && !NPM_LOGIN.test(text) && isTracked(project, file);
}
