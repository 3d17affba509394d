import { openRoot } from "@x/fs-confine";
import { canonicalize, pathBelow } from "@x/paths";
import type { ShellBoundaryOptions } from "@x/shell-boundary";
import { withLinkedSecrets } from "@x/shell-boundary/internal";

interface Options extends Omit<ShellBoundaryOptions, "approve"> {
  auditLog?: string | false | undefined;
}

/** Adds the secrets that no name gives away to a toolset's options, so that every layer knows them. */
export async function withMoreSecrets<Given extends Options>(given: Given): Promise<Given> {
  const { path: root } = await openRoot(given.root, given);
  const options = withLinkedSecrets(given);
  if (!given.auditLog) return options;
  // A log in the project is kept from the model and from history, so that neither rewrites it.
  const auditLog = await canonicalize(given.auditLog);
  const inside = pathBelow(root, auditLog);
  return {
    ...options,
    auditLog,
    ...(inside && {
      secretPaths: [...options.secretPaths, inside],
      cachePaths: [...(options.cachePaths ?? []), inside],
    }),
  };
}
