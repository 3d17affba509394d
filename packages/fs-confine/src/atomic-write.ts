import fs, { constants, type Stats } from "node:fs";
import path from "node:path";
import { isUint8Array } from "node:util/types";
import { errnoError } from "@x/paths";
import { fsErrorMessage, refusal, ToolError, toToolError } from "./errors.ts";
import { Folder } from "./folder.ts";
import { FILE_CREATE_MODE } from "./modes.ts";
import { requireRegular } from "./open-file.ts";
import { discard, stageFile, tempName } from "./stage.ts";

/**
 * Replaces one file so that a crash leaves all of the old content or all of the new. The file keeps
 * its mode and, where permitted, its owner. A new one gets `FILE_CREATE_MODE`.
 *
 * This confines nothing and makes no parents. A link at `targetPath` is replaced, not followed, so
 * pass the path that `confineToRoot` returned, or use a `Root`.
 */
export async function atomicWriteFile(
  targetPath: string,
  content: string | Uint8Array,
): Promise<void> {
  try {
    if (targetPath.endsWith("/")) throw errnoError("EISDIR");
    const stats = fs.statSync(targetPath, { throwIfNoEntry: false });
    const folder = Folder.unconfined(path.dirname(targetPath));
    const target = { given: targetPath, folder, name: path.basename(targetPath), stats };
    await replaceFile(target, content, FILE_CREATE_MODE);
  } catch (error) {
    throw toToolError(error, targetPath);
  }
}

interface Target {
  given: string;
  folder: Folder;
  name: string;
  /** The file that is there now, if any. */
  stats: Stats | undefined;
}

/** Stages the content beside the target, renames it into place, and syncs the folder. */
export async function replaceFile(
  target: Target,
  content: string | Uint8Array,
  newFileMode: number,
): Promise<void> {
  const { given, folder, name, stats } = target;
  const bytes = typeof content === "string" ? Buffer.from(content) : content;
  // Anything else, such as a promise that was not awaited, would be written as an empty file.
  if (!isUint8Array(bytes))
    throw refusal("EINVAL", given, "content must be a string or Uint8Array");
  requireReplaceable(target);
  const temp = tempName();
  await stageFile(folder, temp, bytes, stats ?? { mode: newFileMode });
  try {
    folder.fs.renameSync(folder.at(temp), folder.at(name));
  } catch (error) {
    discard(folder, temp);
    throw error;
  }
  await syncAfterChange(folder, given);
}

/** A rename needs no permission on the file, so it would replace one that was made read-only. */
export function requireReplaceable({ given, folder, name, stats }: Target): void {
  if (!stats) return;
  requireRegular(stats, given);
  folder.fs.accessSync(folder.at(name), constants.W_OK);
}

/** A failure here must not read like the others, after which nothing has changed. */
export async function syncAfterChange(folder: Folder, given: string): Promise<void> {
  try {
    await folder.sync();
  } catch (cause) {
    const message = `${fsErrorMessage(cause, given)}. The change was made, but a power cut could undo it`;
    throw new ToolError("NOT_DURABLE", message, { cause });
  }
}
