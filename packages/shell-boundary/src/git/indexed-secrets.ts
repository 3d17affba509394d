// The sandbox shows a secret that git tracks. A script could write a secret's name into the index
// just to have it shown, so which ones the user tracks is noted before any script gets the chance.
import fs from "node:fs";
import { attempt } from "@x/paths/internal";
import type { ProjectContext } from "../project/project.ts";
import { usersSecretsFile } from "../project/provenance.ts";
import { findRepository } from "../project/repository.ts";
import { indexedSecrets } from "../project/tracked.ts";

/** Call it before a line that writes git, and what it gives when that line has ended. */
export function watchIndex(project: ProjectContext): () => void {
  const repository = findRepository(project.root);
  if (repository === undefined) return () => {};
  const names = indexedSecrets(project, repository) ?? [];
  const file = usersSecretsFile(project);
  // A file that is cut short trusts no name, so it need not be written whole or not at all.
  const write = (): boolean => {
    if (fs.existsSync(file)) return false;
    fs.writeFileSync(file, JSON.stringify({ version: 1, names }), { mode: 0o600 });
    return true;
  };
  const isOurs = write();
  return () => {
    const known = new Set(names);
    const hasNoNew = indexedSecrets(project, repository)?.every((name) => known.has(name));
    if (!hasNoNew) attempt(write);
    else if (isOurs) fs.rmSync(file, { force: true });
  };
}
