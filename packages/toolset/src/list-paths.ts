import { escapeLine } from "@x/paths";

const MAX_LISTED = 30;

/** Names paths inside a sentence, and counts those that would make it too long. */
export function listPaths(paths: readonly string[]): string {
  const listed = paths.slice(0, MAX_LISTED).map(escapeLine).join(", ");
  return paths.length > MAX_LISTED ? `${listed} and ${paths.length - MAX_LISTED} more` : listed;
}
