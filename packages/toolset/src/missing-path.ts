import path from "node:path";
import { type Root, ToolError } from "@x/fs-confine";
import { escapeLine, pathBelow } from "@x/paths";
import { suggestSpelling } from "@x/paths/internal";
import type { ShellBoundary } from "@x/shell-boundary";
import { TEMP_FOLDERS } from "@x/shell-boundary/internal";

/** Rethrows a tool's error. If `given` is missing, the message names a path spelled nearly alike. */
export async function rethrowWithSpelling(
  root: Root,
  given: string | undefined,
  error: unknown,
): Promise<never> {
  if (!(error instanceof ToolError) || error.code !== "ENOENT" || !given) throw error;
  const relative = path.relative(root.path, path.resolve(root.path, given));
  const hint = await suggestSpelling(relative, (folder) => root.readdir(folder || "."));
  throw hint ? new ToolError(error.code, `${error.message}.${hint}`, { cause: error }) : error;
}

/** Resolves a file that the sandbox's `/tmp` does not have. To the model, there is no other `/tmp`. */
export function resolveInProject(root: Root, shell: ShellBoundary, given: string): string {
  try {
    return root.resolve(given);
  } catch (error) {
    const isOutside = error instanceof ToolError && error.code === "OUTSIDE_ROOT";
    const file = path.resolve(root.path, given);
    const scratch = TEMP_FOLDERS.find(
      (folder) => given.startsWith(`${folder}/`) && pathBelow(folder, file),
    );
    if (!isOutside || !scratch || pathBelow(root.path, file) || shell.sandbox.kind !== "on")
      throw error;
    const message = `${escapeLine(given)}: no such file in the sandbox's ${scratch}. The host's is outside the project`;
    throw new ToolError("ENOENT", message, { cause: error });
  }
}
