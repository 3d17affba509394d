import { openRoot } from "@x/fs-confine";
import { canonicalize, pathBelow } from "@x/paths";
import type { ShellBoundaryOptions } from "@x/shell-boundary";
import { linkedSecrets, openGate } from "@x/shell-boundary/internal";

interface Options extends Omit<ShellBoundaryOptions, "approve"> {
  auditLog?: string | false | undefined;
}

/** Adds the secrets that no name gives away to a toolset's options, so that every layer knows them. */
export async function withMoreSecrets<Given extends Options>(given: Given): Promise<Given> {
  const { path: root } = await openRoot(given.root, given);
  const linked = linkedSecrets(openGate(given).project);
  // A log in the project is kept from the model and from history, so that neither rewrites it.
  const auditLog = given.auditLog ? await canonicalize(given.auditLog) : undefined;
  const log = auditLog && pathBelow(root, auditLog);
  return {
    ...given,
    secretPaths: [...(given.secretPaths ?? []), ...linked, ...(log ? [log] : [])],
    ...(auditLog && { auditLog }),
    ...(log && { cachePaths: [...(given.cachePaths ?? []), log] }),
  };
}
